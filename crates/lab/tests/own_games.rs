//! Games that come from outside: one with extra turns, and the same with each slip in its rules.

use plyworks_lab::{Algorithm, AnyGame, Audit, LabError, Match, PlayerSpec, Request, Session};
use plyworks_registry::{Agent, Choice, Definition, Registry, Start, Turn};
use plyworks_search::check::SlipKind;
use plyworks_search::trace::View;
use plyworks_search::{Game, Keyed, Limits, Notation, Outcome, Player, Search, SearchError, Watch};

/// Take one, two or three from a heap, and whoever takes the last wins. Taking three earns another
/// turn.
#[derive(Clone)]
struct Heap {
    left: u8,
    to_move: Player,
    slip: Option<SlipKind>,
}

impl Heap {
    fn has(&self, slip: SlipKind) -> bool {
        self.slip == Some(slip)
    }
}

impl Game for Heap {
    type Move = u8;
    type Moves = Vec<u8>;
    type Undo = (u8, Player);

    fn to_move(&self) -> Player {
        self.to_move
    }

    fn moves(&self) -> Vec<u8> {
        match self.left {
            4 if self.has(SlipKind::NoMoves) => Vec::new(),
            4 if self.has(SlipKind::MoveList) => vec![1, 1],
            4 if self.has(SlipKind::Panic) => panic!("four are too many"),
            left => (1..=left.min(3)).collect(),
        }
    }

    fn play(&mut self, taken: u8) -> (u8, Player) {
        let undo = (taken, self.to_move);
        self.left -= taken;
        self.to_move = if taken == 3 && self.left > 0 { self.to_move } else { !self.to_move };
        undo
    }

    fn undo(&mut self, (taken, mover): (u8, Player)) {
        self.left += taken;
        self.to_move = if self.has(SlipKind::Undo) { !self.to_move } else { mover };
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.left == 0).then_some(Outcome::Loss)
    }
}

impl Keyed for Heap {
    type Key = (u8, Player);

    fn key(&self) -> Self::Key {
        (if self.has(SlipKind::Key) { self.left / 2 } else { self.left }, self.to_move)
    }
}

impl Notation for Heap {
    fn move_name(&self, taken: u8) -> String {
        let names =
            if self.has(SlipKind::Name) { ["one", "few", "few"] } else { ["one", "two", "three"] };
        names[usize::from(taken) - 1].into()
    }
}

/// Always takes as many as it can.
struct Glutton;

impl Agent for Glutton {
    fn choose(&mut self, turn: &Turn<'_>) -> Result<Option<Choice>, LabError> {
        Ok(turn.position.moves().pop().map(Choice::from))
    }
}

fn games(slip: Option<SlipKind>) -> Registry {
    let start = Heap { left: 9, to_move: Player::First, slip };
    let heap = Definition::builder("heap", "a heap of nine", start);
    Registry::new().with(heap.player("glutton", |_, _, _| Ok(Glutton)).build())
}

fn heap(slip: Option<SlipKind>) -> AnyGame {
    games(slip).open("heap", &Start::default()).unwrap().into()
}

fn player(text: &str) -> PlayerSpec {
    PlayerSpec::read(text, &games(None)).unwrap()
}

/// The moves that an error names must take five objects, since only a heap of four has the slip.
#[track_caller]
fn assert_names_the_way(error: LabError) {
    let message = error.to_string();
    let way =
        message.split_once("slip: after ").and_then(|(_, rest)| rest.split_once(" there is no"));
    let taken = |name| 1 + ["one", "two", "three"].iter().position(|&known| known == name).unwrap();
    assert_eq!(way.expect(&message).0.split(' ').map(taken).sum::<usize>(), 5, "{message}");
}

#[test]
fn every_verb_shows_the_moves_to_a_position_with_no_move_and_no_outcome() {
    let game = heap(Some(SlipKind::NoMoves));
    let mut later = game.clone();
    later.play("two").unwrap();
    for &algorithm in &game.info().algorithms {
        let mut request = Request::default();
        (request.algorithm, request.limits.nodes) = (Some(algorithm), Some(50_000));
        request.goal =
            Some(plyworks_search::Goal::Fastest).filter(|_| algorithm == Algorithm::Solver);
        assert_names_the_way(later.search(&request).unwrap_err());
        if !algorithm.only_proves() && !matches!(algorithm, Algorithm::Engine | Algorithm::Greedy) {
            assert_names_the_way(later.trace(&request, View::default()).unwrap_err());
        }
    }
    assert_names_the_way(game.census(&Limits::default()).unwrap_err());
    assert_names_the_way(game.count_paths(3, &Limits::default()).unwrap_err());
    assert_names_the_way(Audit::new(player("random")).play(&game).unwrap_err());
    let contest = Match::new(player("random"), player("random"));
    assert_names_the_way(contest.play(&game, &Watch::new(), |_| ()).unwrap_err());
    assert_names_the_way(later.play("three").unwrap_err());
    assert_eq!(later.moves().len(), 3, "the position is as it was");
}

#[test]
fn a_search_of_the_bare_game_shows_them_too() {
    let game = Heap { left: 6, to_move: Player::First, slip: Some(SlipKind::NoMoves) };
    let searched = Search::new(game.clone()).run(&plyworks_search::textbook::Minimax);
    let Err(SearchError::NoMoves(dead_end)) = searched else { panic!("{searched:?}") };
    assert_eq!(Vec::from_iter(dead_end.named(&game).moves()), ["one", "one"]);
}

#[test]
fn check_tells_each_slip_and_finds_none_in_sound_games() {
    use SlipKind::*;
    for slip in
        [None, Some(NoMoves), Some(MoveList), Some(Undo), Some(Key), Some(Name), Some(Panic)]
    {
        let check = heap(slip).check(100, 1, &Limits::default());
        assert_eq!(check.slip.map(|slip| slip.kind), slip);
    }
    let mut limits = Limits::default();
    limits.nodes = Some(20_000);
    for definition in plyworks_lab::games().games() {
        let mut start = Start::default();
        start.position = definition.info().has_payoffs.then(|| "[[1,2],[3,[4,5]]]".into());
        start.position =
            start.position.or((definition.info().name == "graph").then(|| "romania".into()));
        let game = plyworks_lab::games().open(definition.info().name, &start).unwrap();
        assert_eq!(game.check(20, 1, &limits).slip, None, "{game:?}");
    }
}

/// Three, three and three again win without the opponent ever moving.
#[test]
fn extra_turns_are_solved_listed_hinted_and_saved() {
    let game = heap(None);
    assert_eq!(game.solve(&Request::default()).unwrap().report.outcome, Some(Outcome::Win));
    let mut session = Session::new(&game, [player("human"), player("human")], 0).unwrap();
    assert!(session.hint(&Watch::new()).unwrap().reason.contains("wins in 3 moves"));
    ["three", "one", "three", "one"].iter().for_each(|text| session.play(text).unwrap());
    assert_eq!(session.move_rows(false), [(1, vec!["three,one".into(), "three,one".into()])]);

    let record = plyworks_lab::Record::read_with(&session.saved(), &games(None)).unwrap();
    assert_eq!(record.game().played(), ["three", "one", "three", "one"]);
}

#[test]
fn a_games_own_agent_plays_and_unread_inputs_are_refused() {
    let [first, _] = Audit::new(player("glutton")).play(&heap(None)).unwrap();
    assert_eq!((first.results.wins, first.results.games()), (1, 1));

    let mut start = Start::default();
    start.position = Some("5".into());
    let refusal = games(None).open("heap", &start).unwrap_err();
    assert_eq!(refusal.to_string(), "heap does not take a position");
    assert!(games(None).open("heap:5", &Start::default()).is_err());
}
