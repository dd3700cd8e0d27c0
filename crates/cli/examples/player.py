"""A player for any game: plyworks match connect4 "program:python3 player.py" random"""

import json
import sys

for line in sys.stdin:
    legal: list[str] = json.loads(line)["legal"]
    print(legal[len(legal) // 2], flush=True)
