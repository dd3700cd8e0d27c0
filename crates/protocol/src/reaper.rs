//! Makes sure that a child, and whatever it starts, ends when we do.
//!
//! A destructor is not enough: it does not run if we are killed, and it would miss the real engine
//! behind a wrapper script. So the child joins a process group whose leader does nothing but wait
//! for a pipe from us to close, and then kills the group. A group of its own also keeps the
//! terminal's Ctrl-C from the child.

use std::process::{Child, Command};

/// Dropping this kills the group. Where there are no process groups, it does nothing.
pub struct Reaper(Option<Child>);

impl Reaper {
    /// Arranges for `command` to start in a new, watched group.
    #[cfg(unix)]
    pub fn watch(command: &mut Command) -> Self {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let leader = Command::new("/bin/sh")
            .args(["-c", "read line; kill -s KILL -- -$$"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .ok();
        if let Some(leader) = &leader {
            command.process_group(leader.id().cast_signed());
        }
        Self(leader)
    }

    #[cfg(not(unix))]
    pub fn watch(_command: &mut Command) -> Self {
        Self(None)
    }
}

impl Drop for Reaper {
    fn drop(&mut self) {
        // Waiting closes the pipe first.
        let _ = self.0.as_mut().map(Child::wait);
    }
}
