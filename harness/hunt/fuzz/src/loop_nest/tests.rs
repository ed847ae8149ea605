//! The evaluator on models that are written by hand, and properties of generated ones.

use crate::Forms;
use crate::loop_nest::legality::Flaw;
use crate::loop_nest::model::*;
use crate::loop_nest::number::Type;
use crate::loop_nest::placement::Counting;
use crate::loop_nest::{Computation, Repertoire, edits, emit, generate};
use accord_events::Language;
use fastrand::Rng;

const I: VariableId = VariableId(0);
const J: VariableId = VariableId(1);
const OUT: VariableId = VariableId(2);
const SUM: VariableId = VariableId(3);
const TEMPORARY: VariableId = VariableId(4);

fn model(body: Vec<Statement>) -> Model {
    let variable = |role, extents| Variable::new(role, Some(Type::Int32), extents);
    Model {
        language: Language::C,
        variables: vec![
            variable(Role::Index, Vec::new()),
            variable(Role::Index, Vec::new()),
            variable(Role::Output, vec![Extent { lower: 0, len: 4 }]),
            variable(Role::Reduced { on_construct: false }, Vec::new()),
            variable(Role::Private(Privacy::OnLoop), Vec::new()),
        ],
        members: Vec::new(),
        construct: Construct::Parallel,
        gangs: None,
        workers: None,
        vector_length: None,
        prefers_combined: false,
        body,
    }
}

/// From 0 to 3.
fn over(index: VariableId, level: Level, body: Vec<Statement>) -> Statement {
    let [start, bound, step] = [0, 3, 1].map(Expr::Literal);
    Statement::Loop(Loop {
        headers: vec![Header { index, start, bound, step, is_descending: false, is_strict: false }],
        directive: Some(Directive { levels: vec![level], ..Directive::default() }),
        body,
    })
}

fn out(at: Expr) -> Place {
    Place { subscripts: vec![at], ..Place::of(OUT) }
}

fn store(target: Place, how: Storing, value: Expr) -> Statement {
    Statement::Store { target, value: Term::of(value), how }
}

fn results(model: Model) -> Result<Vec<i128>, Flaw> {
    let results = Computation::new(model)?.evaluation.results;
    Ok(results.into_iter().flat_map(|(_, values)| values).map(|value| value.real).collect())
}

#[test]
fn an_inner_reduction_gets_its_clauses_and_its_value() {
    let temporary = || Place::of(TEMPORARY);
    let model = model(vec![over(
        I,
        Level::Gang,
        vec![
            store(temporary(), Storing::Assign, Expr::Index(I)),
            over(J, Level::Vector, vec![store(temporary(), Storing::Combine, Expr::Index(J))]),
            store(out(Expr::Index(I)), Storing::Assign, Expr::Load(temporary())),
            store(Place::of(SUM), Storing::Combine, Expr::Load(temporary())),
        ],
    )]);
    assert_eq!(results(model.clone()), Ok(vec![6, 7, 8, 9, 30]));
    let text = emit(&[&Computation::new(model).unwrap()]);
    assert!(text.contains("loop gang private(t4) reduction(+:total3)\n"), "{text}");
    assert!(text.contains("loop vector reduction(+:t4)\n"), "{text}");
}

#[test]
fn each_kind_of_flaw_is_refused() {
    use {Expr::Index, Expr::Literal, Level::*, Storing::*};
    let own = |value| store(out(Index(I)), Assign, value);
    let gangs = |body| over(I, Gang, body);
    let neighbour = || Expr::Load(out(Index(I).plus(Literal(1)).modulo(4)));
    let atomic = |how, value| store(out(Literal(0)), how, value);
    let flawed = [
        (vec![gangs(vec![store(out(Literal(0)), Assign, Index(I))])], Flaw::Race),
        (vec![gangs(vec![own(neighbour())])], Flaw::Race),
        (vec![gangs(vec![over(J, Vector, vec![own(Index(J))])])], Flaw::Race),
        // Every gang runs the first, and none waits for another between the second two.
        (vec![store(out(Literal(0)), Assign, Literal(1))], Flaw::Race),
        (
            vec![
                gangs(vec![own(Literal(1))]),
                over(J, Gang, vec![store(out(Index(J)), Combine, Literal(1))]),
            ],
            Flaw::Race,
        ),
        (vec![gangs(vec![atomic(AtomicWrite, Index(I))])], Flaw::AtomicOrder),
        (vec![gangs(vec![own(Expr::Load(Place::of(TEMPORARY)))])], Flaw::Unset),
        (
            vec![gangs(vec![store(out(Index(I).plus(Literal(1))), Assign, Literal(1))])],
            Flaw::OutOfBounds,
        ),
        (vec![gangs(vec![store(Place::of(SUM), Combine, Literal(1 << 30))])], Flaw::Inexact),
        (vec![gangs(vec![own(Expr::Load(Place::of(SUM)))])], Flaw::UnclearReduction),
        (vec![gangs(vec![over(J, Gang, vec![own(Literal(1))])])], Flaw::Nesting),
        (vec![over(I, Vector, vec![own(Literal(1))])], Flaw::UnclearGangs),
        (vec![gangs(vec![own(Literal(1)), Statement::Leave(Exit::Break)])], Flaw::BranchOut),
        (vec![gangs(Vec::new())], Flaw::NoResult),
    ];
    for (body, flaw) in flawed {
        assert_eq!(results(model(body.clone())), Err(flaw), "{body:#?}");
    }
    assert_eq!(
        results(model(vec![gangs(vec![atomic(AtomicUpdate, Index(I))])])),
        Ok(vec![6, 0, 0, 0])
    );
}

#[test]
fn lanes_may_read_what_others_wrote_in_an_earlier_loop() {
    let write =
        over(I, Level::Vector, vec![store(out(Expr::Index(I)), Storing::Assign, Expr::Index(I))]);
    let next = Expr::Load(out(Expr::Index(J).plus(Expr::Literal(1)).modulo(4)));
    let read = over(J, Level::Vector, vec![store(Place::of(SUM), Storing::Combine, next)]);
    let single = Model { gangs: Some(Expr::Literal(1)), ..model(vec![write, read]) };
    assert_eq!(results(single), Ok(vec![0, 1, 2, 3, 6]));
}

#[test]
fn a_section_must_hold_what_is_touched_and_a_stretched_counter_must_fit_its_type() {
    let store = store(out(Expr::Index(I)), Storing::Assign, Expr::Literal(1));
    let with = |edit: fn(&mut Model)| {
        let mut model = model(vec![over(I, Level::Gang, vec![store.clone()])]);
        edit(&mut model);
        results(model)
    };
    let part = with(|it| it[OUT].section = Some(Extent { lower: 1, len: 3 }));
    assert_eq!(part, Err(Flaw::OutOfBounds));
    let more = with(|it| it[OUT].section = Some(Extent { lower: 0, len: 5 }));
    assert_eq!(more, Err(Flaw::Placement));
    let fitting = with(|it| it[I].counting = Counting::Stretched { origin: 0, scale: 1 << 28 });
    assert_eq!(fitting, Ok(vec![1; 4]));
    let too_long = with(|it| it[I].counting = Counting::Stretched { origin: 0, scale: 1 << 29 });
    assert_eq!(too_long, Err(Flaw::Inexact));
}

fn everything(language: Language) -> Repertoire {
    Repertoire { language, forms: Forms::All, has_array_reductions: true }
}

fn samples(language: Language, count: usize) -> Vec<Computation> {
    let mut rng = Rng::with_seed(19);
    (0..count).map(|_| generate(&mut rng, everything(language), &mut |_| true).unwrap()).collect()
}

/// The evaluator is a second line of defence, which only large sums should need.
#[test]
fn the_generator_makes_no_race_and_reads_nothing_unset() {
    let mut rng = Rng::with_seed(7);
    let models = Language::ALL
        .into_iter()
        .cycle()
        .take(1500)
        .map(|it| crate::loop_nest::generate::model(&mut rng, everything(it)));
    let flaws: Vec<_> = models.filter_map(|model| Computation::new(model).err()).collect();
    let grave: Vec<_> = flaws
        .iter()
        .filter(|it| !matches!(it, Flaw::Inexact | Flaw::TooLong | Flaw::NoResult))
        .collect();
    assert!(grave.is_empty() && flaws.len() < 300, "{} in all: {grave:?}", flaws.len());
}

#[test]
fn a_thousand_computations_have_every_feature() {
    let all = [Language::Fortran, Language::C].map(|language| samples(language, 500)).concat();
    let features: Vec<_> =
        all.iter().flat_map(|it| &it.features).map(|it| format!("{it} ")).collect();
    let wanted = [
        (
            "loop",
            "gang,worker,vector,gang worker,gang vector,worker vector,gang worker vector,seq,no-level",
        ),
        (
            "loop",
            "collapse,tile,static,descending,strided,triangular,empty,in-kernels,in-serial,long-vector",
        ),
        (
            "reduction",
            "multiply,max,min,bit-and,bit-or,bit-xor,and,or,eqv,neqv,inner,spanning,on-construct",
        ),
        (
            "reduction",
            "int8,int16,int64,uint8,uint16,uint32,uint64,real32,real64,complex32,complex64,logical",
        ),
        ("loop", "large-bounds,large-step,pointer-counter"),
        ("reduction", "array"),
        ("data", "global,pointer,allocatable,section,matrix,offset,struct,passed"),
        ("private", "array,struct,declared,on-construct,passed"),
        ("firstprivate", "array,struct,written"),
        ("atomic", "read,write,capture,multiply,max,struct"),
        ("routine", "gang,worker,vector,seq,function,by-value"),
        ("exit", "break,continue"),
    ];
    for (subject, details) in wanted {
        for detail in details.split(',') {
            let has_it =
                |line: &String| line.starts_with(subject) && line.contains(&format!(" {detail} "));
            assert!(features.iter().any(has_it), "{subject}: {detail}");
        }
    }
}

#[test]
fn a_seed_decides_the_program() {
    let text = || emit(&samples(Language::Cpp, 20).iter().collect::<Vec<_>>());
    assert_eq!(text(), text());
}

#[test]
fn shrinking_leaves_little_but_what_is_needed() {
    let has_atomic =
        |it: &Computation| it.features.iter().any(|it| it.to_string().starts_with("atomic"));
    let large = samples(Language::Fortran, 60)
        .into_iter()
        .filter(|it| has_atomic(it) && it.statements() > 10);
    let mut count = 0;
    for original in large.take(4) {
        let mut small = original.clone();
        loop {
            let valid = edits::edits(&small.model).into_iter().flat_map(Computation::new);
            let next = valid.filter(|it| edits::size(it) < edits::size(&small)).find(has_atomic);
            let Some(next) = next else { break };
            small = next;
        }
        assert!(small.statements() <= 3, "{}", emit(&[&small]));
        count += 1;
    }
    assert_eq!(count, 4);
}
