//! The words of ours that the pages use. Results and classes are explained where they are defined.

pub(crate) const WORDS: [(&str, &str); 17] = [
    ("case", "One test, about one or more rules. The catalog is all the cases."),
    ("program", "A case in one language and variant. Its id is FAMILY/CASE/LANGUAGE[/VARIANT]."),
    ("rule", "One statement of the OpenACC specification, with the number of its section."),
    ("finding", "The result of one check on one program."),
    (
        "harm",
        "What a failure does, such as a crash. It comes from the findings, and not from a list.",
    ),
    ("symptom", "How a program fails: the check that missed, and what it saw."),
    (
        "required, advised",
        "A check of what the specification demands; one of cost or of good practice.",
    ),
    (
        "listed defect",
        "A fault of the compiler that accord or your site has on record, with the releases that have it.",
    ),
    (
        "control",
        "A program with a mistake on purpose. It passes if its check notices, which shows that the check works.",
    ),
    (
        "unwitnessed",
        "Neither a compiler nor accord's reference has been seen to pass the case, so the case itself may be wrong.",
    ),
    ("step", "A named part of a program. Copies and launches are checked step by step."),
    (
        "bookkeeping",
        "Small copies that the runtime makes for itself, such as a kernel's arguments.",
    ),
    (
        "blessed listing",
        "A program's copies and launches, stored from an earlier run to be compared with.",
    ),
    ("reference", "accord's own implementation of OpenACC. It is no vendor's compiler."),
    ("runner", "The settings with which accord uses a family of compilers."),
    (
        "tracer",
        "What records the copies and launches: CUPTI, nsys, the runtime's log, the virtual GPU or the reference.",
    ),
    (
        "virtual GPU",
        "accord's stand-in for the CUDA driver. It runs the compiler's real device code with no GPU.",
    ),
];
