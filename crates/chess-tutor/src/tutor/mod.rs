//! The conversation with a learner: a typed line in, messages out.

mod attempt;
mod bookmark;
mod hints;
mod message;
mod request;

use plyworks_chess::notation::Letters;

pub use bookmark::Bookmark;
pub use message::{Message, Passage, Scene, Tone};

use crate::words::{counted, prose};
use crate::{Course, Lesson, Progress, UnknownLesson};
use attempt::Attempt;
use plyworks_text::{excerpt, nearest};
use request::Request;

const NEXT_STEPS: &str = "For a gentle game, `quit` and run `plyworks play chess --level 1`. To take \
    a lesson again, type `lessons`.";

/// Takes a learner through a course.
pub struct Tutor {
    course: Course,
    progress: Progress,
    letters: Letters,
    place: Place,
    /// `None` before the first exercise, after the last, and where one cannot be solved.
    attempt: Option<Attempt>,
    is_finished: bool,
}

/// An exercise of the course, by index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    lesson: usize,
    exercise: usize,
}

impl Tutor {
    /// A tutor that goes on where `progress` left off.
    pub fn new(course: Course, progress: Progress) -> Self {
        let current = course.lessons().iter().position(|lesson| progress.is_at(lesson));
        let (letters, place) = (Letters::default(), Place::default());
        let mut tutor =
            Self { course, progress, letters, place, attempt: None, is_finished: false };
        tutor.place = tutor.unsolved_from(current.unwrap_or(0)).unwrap_or_default();
        tutor
    }

    /// Reads and writes moves with one language's piece letters.
    pub fn letters(self, letters: Letters) -> Self {
        Self { letters, ..self }
    }

    /// Starts instead at the lesson that [`Course::find`] gives for `name`.
    pub fn starting_at(self, name: &str) -> Result<Self, UnknownLesson> {
        Ok(Self { place: self.entrance(self.course.find(name)?), ..self })
    }

    /// The lessons.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// What has been solved. It can change with each call of [`answer`](Self::answer).
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Whether the learner has asked to stop.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Whole lines that make sense now: the tutor's words, the lessons and the legal moves.
    pub fn completions(&self) -> Vec<String> {
        let words = request::WORDS.iter().map(|&word| word.into());
        let lessons = self.course.lessons().iter().map(|lesson| lesson.id());
        // An id comes from a file, and a completion goes straight to the terminal.
        let lessons =
            lessons.filter(|id| id.chars().all(|c| c.is_alphanumeric() || "-_ ".contains(c)));
        let answers = self.attempt.iter().flat_map(Attempt::completions);
        words.chain(lessons.map(|id| format!("lesson {id}"))).chain(answers).collect()
    }

    /// The greeting, and the first exercise.
    pub fn begin(&mut self) -> Vec<Message> {
        let solved = self.places().filter(|&place| self.is_solved(place)).count();
        let greeting = match solved {
            0 => "Welcome! Nothing can go wrong here, so try things out.".into(),
            _ if solved == self.places().count() => {
                format!("You have finished the course. {NEXT_STEPS}")
            }
            _ => format!("Welcome back! You have solved {solved} of {}.", self.exercise_count()),
        };
        let words =
            "Ask for a `hint` when you are stuck, for the list of `lessons`, or for `help`.";
        let mut messages = vec![Tone::Plain.say(format!("{greeting}\n{words}"))];
        messages.extend(self.open_lesson(self.place));
        messages
    }

    /// Answers one typed line.
    pub fn answer(&mut self, line: &str) -> Vec<Message> {
        let mut messages = match Request::read(line) {
            Request::Help => vec![Tone::Plain.say(request::HELP)],
            Request::Quit => self.finish(),
            Request::Explain => self.introduction(),
            Request::Lessons => {
                vec![Message::Contents, Tone::Plain.say("Pick one like this: `lesson 1`.")]
            }
            Request::Lesson(name) => match self.course.find(name) {
                Ok(lesson) => self.open_lesson(self.entrance(lesson)),
                Err(unknown) => vec![Tone::Correction.say(format!("Sorry, {unknown}."))],
            },
            Request::Exercise(number) => self.pick_exercise(number),
            Request::Next => self.go_on(),
            Request::Enter if self.attempt.as_ref().is_none_or(Attempt::is_solved) => self.go_on(),
            request => self.work(request),
        };
        messages
            .retain(|message| !matches!(message, Message::Words(words) if words.text.is_empty()));
        messages
    }

    /// A request about the exercise on the board.
    fn work(&mut self, request: Request) -> Vec<Message> {
        let Some(attempt) = &mut self.attempt else {
            return vec![Tone::Plain.say("No exercise is open. Press Enter, or type `lessons`.")];
        };
        vec![match request {
            Request::Undo => attempt.undo(),
            Request::Restart => attempt.restart(),
            Request::Flip => attempt.flip(),
            Request::Moves(square) => attempt.show_moves(square),
            Request::Hint | Request::Answer(_) if attempt.is_solved() => {
                Tone::Plain.say("You have solved this one. Press Enter to go on, or `restart` it.")
            }
            Request::Hint => attempt.hint(),
            Request::Answer(text) => return self.take_answer(text),
            _ => attempt.present(),
        }]
    }

    fn take_answer(&mut self, text: &str) -> Vec<Message> {
        // Two letters are more likely a square than a slip.
        if let Some(word) = nearest(text, request::WORDS.iter().copied()).filter(|_| text.len() > 2)
        {
            let words = format!("I do not know `{}`. Did you mean `{word}`?", excerpt(text));
            return vec![Tone::Correction.say(words)];
        }
        let Some(attempt) = &mut self.attempt else { return Vec::new() };
        let mut messages = attempt.answer(text);
        if attempt.is_solved() {
            let lesson = &self.course.lessons()[self.place.lesson];
            self.progress.solve(lesson, &lesson.exercises[self.place.exercise]);
            let is_last = self.place.exercise + 1 == lesson.exercise_count();
            let is_complete = is_last && self.progress.solved_in(lesson) == lesson.exercise_count();
            let news = if is_complete { "That completes the lesson. " } else { "" };
            messages.push(Tone::Task.say(format!("{news}Press Enter to go on.")));
        }
        messages
    }

    fn go_on(&mut self) -> Vec<Message> {
        let next = self.places().find(|&place| place > self.place);
        match next {
            Some(next) if next.lesson == self.place.lesson => self.open_exercise(next),
            Some(next) => self.open_lesson(self.entrance(next.lesson)),
            None => self.end_of_course(),
        }
    }

    fn end_of_course(&mut self) -> Vec<Message> {
        self.attempt = None;
        let Some(skipped) = self.unsolved_from(0) else {
            let words = "You have solved every exercise. Congratulations!";
            return vec![Tone::Praise.say(words), Tone::Plain.say(NEXT_STEPS)];
        };
        let left = self.places().filter(|&place| !self.is_solved(place)).count();
        vec![Tone::Plain.say(format!(
            "That was the last lesson. You still have {} to solve: type `lesson {}` for the first, \
             `lessons` for the list, or `quit`.",
            counted(left, "exercise"),
            skipped.lesson + 1
        ))]
    }

    fn finish(&mut self) -> Vec<Message> {
        self.is_finished = true;
        let solved = self.places().filter(|&place| self.is_solved(place)).count();
        vec![Tone::Plain.say(format!("You have solved {solved} of {}.", self.exercise_count()))]
    }

    fn pick_exercise(&mut self, number: &str) -> Vec<Message> {
        let count = self.lesson().exercise_count();
        match number.parse::<usize>().ok().filter(|number| (1..=count).contains(number)) {
            Some(number) => self.open_exercise(Place { exercise: number - 1, ..self.place }),
            None => {
                vec![Tone::Correction.say(format!("Type `exercise 1` up to `exercise {count}`."))]
            }
        }
    }

    fn open_lesson(&mut self, place: Place) -> Vec<Message> {
        self.place = place;
        self.progress.open(&self.course.lessons()[place.lesson]);
        [self.introduction(), self.open_exercise(place)].concat()
    }

    fn introduction(&self) -> Vec<Message> {
        let (lesson, count) = (self.lesson(), self.course.lessons().len());
        let title = format!("Lesson {} of {count}: {}", self.place.lesson + 1, lesson.title());
        let text = Some(prose(&lesson.text, self.letters)).filter(|text| !text.is_empty());
        [Tone::Heading.say(title)]
            .into_iter()
            .chain(text.map(|text| Tone::Plain.say(text)))
            .collect()
    }

    fn open_exercise(&mut self, place: Place) -> Vec<Message> {
        (self.place, self.attempt) = (place, None);
        let lesson = self.lesson();
        let exercise = &lesson.exercises[place.exercise];
        let title = format!("Exercise {} of {}", place.exercise + 1, lesson.exercise_count());
        // Nobody should puzzle over a teacher's slip. The built-in lessons are proved by a test.
        if !lesson.is_built_in()
            && let Err(fault) = lesson.prove_one(exercise)
        {
            let words = format!("This exercise has a fault, so press Enter to skip it.\n{fault}");
            return vec![Tone::Heading.say(title), Tone::Correction.say(words)];
        }
        let attempt = self.attempt.insert(Attempt::new(exercise.clone(), self.letters));
        vec![Tone::Heading.say(title), attempt.present()]
    }

    fn lesson(&self) -> &Lesson {
        &self.course.lessons()[self.place.lesson]
    }

    /// Every exercise, in order.
    fn places(&self) -> impl Iterator<Item = Place> {
        self.course.lessons().iter().enumerate().flat_map(|(lesson, content)| {
            (0..content.exercise_count()).map(move |exercise| Place { lesson, exercise })
        })
    }

    fn exercise_count(&self) -> String {
        counted(self.places().count(), "exercise")
    }

    fn is_solved(&self, place: Place) -> bool {
        let lesson = &self.course.lessons()[place.lesson];
        self.progress.has_solved(lesson, &lesson.exercises[place.exercise])
    }

    /// The first unsolved exercise from a lesson on, or else before it.
    fn unsolved_from(&self, lesson: usize) -> Option<Place> {
        let unsolved = self.places().filter(|&place| !self.is_solved(place));
        unsolved.min_by_key(|place| place.lesson < lesson)
    }

    /// A lesson's first unsolved exercise, or its first if all are solved.
    fn entrance(&self, lesson: usize) -> Place {
        let unsolved = self.unsolved_from(lesson).filter(|place| place.lesson == lesson);
        unsolved.unwrap_or(Place { lesson, exercise: 0 })
    }
}
