//! The built-in course and a teacher's lessons, taken as a learner takes them.

use plyworks_chess_tutor::{Course, Lesson, Message, Progress, Tutor};

/// All the words of an answer.
fn words(messages: Vec<Message>) -> String {
    let passages = messages.into_iter().flat_map(|message| match message {
        Message::Words(passage) => vec![passage],
        Message::Board(_, passages) => passages,
        _ => Vec::new(),
    });
    passages.map(|passage| passage.text + "\n").collect()
}

fn tutor_for(exercise: &str) -> Tutor {
    let text = format!("format = 1\ntitle = \"Test\"\n[[exercise]]\n{exercise}");
    let course = Course::new(vec![Lesson::read("test.toml", &text).unwrap()]).unwrap();
    let mut tutor = Tutor::new(course, Progress::default());
    tutor.begin();
    tutor
}

#[test]
fn every_exercise_can_be_solved_as_stated() {
    for lesson in Course::built_in().lessons() {
        assert!((3..=4).contains(&lesson.exercise_count()), "{}", lesson.id());
        lesson.prove().for_each(|proof| assert!(proof.is_ok(), "{proof:?}"));
    }
}

#[test]
fn a_learner_who_follows_the_hints_finishes_the_course() {
    let mut tutor = Tutor::new(Course::built_in(), Progress::default());
    let mut said = words(tutor.begin());
    for _ in 0..2000 {
        let told = ["Hint: Play `", "Hint: The answer is `"].map(|start| said.split_once(start));
        let line = match told.into_iter().flatten().next() {
            _ if said.contains("Congratulations") => break,
            _ if said.contains("Press Enter to go on") => "",
            Some((_, rest)) => rest.split('`').next().unwrap(),
            None => "hint",
        };
        said = words(tutor.answer(line));
    }
    for lesson in tutor.course().lessons() {
        assert_eq!(tutor.progress().solved_in(lesson), lesson.exercise_count(), "{}", lesson.id());
    }
}

#[test]
fn any_correct_solution_is_accepted() {
    for mate in ["Ra8", "b1b8"] {
        let mut tutor = tutor_for("position = \"7k/8/6K1/8/8/8/8/RR6 w\"\ngoal = \"mate\"");
        assert!(words(tutor.answer(mate)).contains("Well done"), "{mate}");
    }
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_may_be_tried_again() {
    let exercise = "position = \"4k3/8/2p5/3p3n/8/8/8/3QK3 w\"\ngoal = \"win\"\npoints = 1";
    let mut tutor = tutor_for(exercise);
    let said = words(tutor.answer("Qxd5"));
    assert!(said.contains("pawn takes your queen on d5") && said.contains("Try again"), "{said}");
    assert!(words(tutor.answer("Qxh5")).contains("Well done"));
}

#[test]
fn a_faulty_lesson_is_refused_with_its_line() {
    let head = "format = 1\ntitle = \"Test\"\n[[exercise]]\n";
    for (exercise, cause) in [
        ("goal = \"mait\"", "mait"),
        ("goal = \"reach\"", "`piece`"),
        ("position = \"8/8/8/8/8/8/8/8 w\"\ngoal = \"mate\"", "king"),
        ("played = \"e4 e4\"\ngoal = \"mate\"", "e4"),
        ("moves = 99\ngoal = \"mate\"", "engine"),
    ] {
        let error = Lesson::read("test.toml", &format!("{head}{exercise}")).unwrap_err();
        assert!(error.line() == 4 && error.cause().contains(cause), "{error}");
    }
    let unsolvable = Lesson::read("test.toml", &format!("{head}goal = \"mate\"")).unwrap();
    assert!(unsolvable.prove().all(|proof| proof.is_err()));
}

#[test]
fn two_courses_with_the_same_file_names_keep_their_progress_apart() {
    let exercise = "position = \"7k/8/6K1/8/8/8/8/R7 w\"\ngoal = \"mate\"";
    let mut tutor = tutor_for(exercise);
    tutor.answer("Ra8");
    let other = format!("format = 1\ntitle = \"Other\"\n[[exercise]]\n{exercise}");
    assert_eq!(tutor.progress().solved_in(&tutor.course().lessons()[0]), 1);
    assert_eq!(tutor.progress().solved_in(&Lesson::read("test.toml", &other).unwrap()), 0);
}

#[test]
fn an_impossible_move_recalls_the_rule() {
    let mut tutor = tutor_for("goal = \"develop\"");
    assert!(words(tutor.answer("g1g3")).contains("A knight jumps"));
    assert!(words(tutor.answer("g1 to f3")).contains("Well done"));
}
