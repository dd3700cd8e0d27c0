//! Choosing instructions at run time, so that one binary is fast on new processors and runs on old.

#![allow(unsafe_code, reason = "only the program can know that the processor was asked")]

use std::fmt;
use std::sync::LazyLock;

/// Proof that this processor has a set of instructions.
///
/// [`run`](Self::run) compiles a closure once for each set. The instructions reach only code that
/// is inlined into the closure, so mark it and its hot callees `#[inline(always)]`, and call `run`
/// again at each level of a recursion.
///
/// ```
/// # use plyworks_search::Cpu;
/// let pawns: u64 = 0x00ff_0000_0000_ff00;
/// assert_eq!(Cpu::best().run(#[inline(always)] || pawns.count_ones()), 16);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cpu(Level);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Level {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Cpu {
    /// The instructions that every processor of this family has.
    const PORTABLE: Self = Self(Level::Portable);

    /// The fastest set here; or, for testing the others, the one that the environment variable
    /// `PLYWORKS_CPU` [names](Self::name), if this processor has it.
    #[inline]
    pub fn best() -> Self {
        static BEST: LazyLock<Cpu> = LazyLock::new(|| {
            let wanted = std::env::var("PLYWORKS_CPU").unwrap_or_default();
            let named = Cpu::available().find(|cpu| cpu.name() == wanted);
            named.or(Cpu::available().last()).unwrap_or(Cpu::PORTABLE)
        });
        *BEST
    }

    /// Every set that this processor has, the slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let levels = [
            Some(Level::Portable),
            #[cfg(target_arch = "x86_64")]
            avx2::detected().then_some(Level::Avx2),
            #[cfg(target_arch = "x86_64")]
            avx512::detected().then_some(Level::Avx512),
        ];
        levels.into_iter().flatten().map(Self)
    }

    /// `portable`, `avx2` (with POPCNT and BMI2) or `avx512` (with VPOPCNTDQ too).
    pub const fn name(self) -> &'static str {
        match self.0 {
            Level::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => "avx512",
        }
    }

    /// Whether the set includes AVX2, for code that names those instructions itself.
    #[inline]
    #[doc(hidden)]
    pub const fn has_avx2(self) -> bool {
        !matches!(self.0, Level::Portable)
    }

    /// Calls `work` with these instructions turned on.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        self.run_in_lanes(
            #[inline(always)]
            |_| work(),
        )
    }

    /// The same, and tells `work` how many words of 64 bits a vector holds, as a constant.
    #[inline(always)]
    #[doc(hidden)]
    pub fn run_in_lanes<T>(self, work: impl FnOnce(usize) -> T) -> T {
        match self.0 {
            Level::Portable => portable(work),
            // SAFETY: only `available` makes this level, and only if its features were detected.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { avx2::run(work) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => unsafe { avx512::run(work) },
        }
    }
}

impl fmt::Display for Cpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Kept out of line, or every caller would carry a copy that it seldom runs.
#[inline(never)]
fn portable<T>(work: impl FnOnce(usize) -> T) -> T {
    work(2)
}

/// One list names both the features that are detected and those that are turned on.
macro_rules! instruction_set {
    ($name:ident, $lanes:literal: $($feature:tt)+) => {
        #[cfg(target_arch = "x86_64")]
        mod $name {
            pub fn detected() -> bool {
                $(is_x86_feature_detected!($feature))&&+
            }

            $(#[target_feature(enable = $feature)])+
            pub fn run<T>(work: impl FnOnce(usize) -> T) -> T {
                work($lanes)
            }
        }
    };
}

instruction_set!(avx2, 4: "popcnt" "lzcnt" "bmi1" "bmi2" "avx2");
instruction_set!(avx512, 8: "popcnt" "lzcnt" "bmi1" "bmi2" "avx2" "fma" "f16c"
    "avx512f" "avx512bw" "avx512dq" "avx512vl" "avx512vpopcntdq");
