//! Makes sure that a child, and whatever it starts, ends even if we are killed.
//!
//! Each child leads a process group, which is killed when its `Process` is dropped. But no destructor
//! runs if we are killed. So one shell keeps a list of the groups, waits for its pipe from us to close,
//! and then kills them. Windows does the same for a job object by itself.

/// Has a process group killed when this program ends, unless it is dropped before.
pub struct Reaper(u32);

impl Reaper {
    pub fn watch(group: u32) -> Self {
        tell("add", group);
        Self(group)
    }
}

impl Drop for Reaper {
    fn drop(&mut self) {
        tell("drop", self.0);
    }
}

#[cfg(unix)]
fn tell(verb: &str, group: u32) {
    use std::io::Write;
    use std::os::unix::process::CommandExt;
    use std::process::{ChildStdin, Command, Stdio};
    use std::sync::LazyLock;

    const SCRIPT: &str = r#"groups=' '
        while read verb id; do case $verb in
            add) groups="$groups$id ";;
            drop) groups="${groups%% $id *} ${groups#* $id }";;
        esac; done
        for id in $groups; do kill -s KILL -- -$id; done"#;
    static SHELL: LazyLock<Option<ChildStdin>> = LazyLock::new(|| {
        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", SCRIPT])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        // In a group of its own, it outlives the terminal's Ctrl-C.
        shell.process_group(0).spawn().ok()?.stdin
    });
    if let Some(mut pipe) = SHELL.as_ref() {
        // So short a write is never split, whichever threads are writing.
        let _ = pipe.write_all(format!("{verb} {group}\n").as_bytes());
    }
}

#[cfg(not(unix))]
fn tell(_verb: &str, _group: u32) {}
