//! Proposes steps with no regard for sense. The reference runtime does the choosing.

use super::data::{DEVICE_POINTER, Datum, extents};
use super::{Draft, Grower, has};
use accord_reference::scenario::{
    Argument, Array, Call, DefaultClause, Directive, Form, Item, Modifier, Operand, Operator,
    Point, Procedure, Queue, Ref, Repeat, Routine, Statement, Statements, Step, Storage, Term,
};

type List = fn(&mut Directive) -> &mut Vec<Item>;

const REGION: [List; 8] = [
    |d| &mut d.copy,
    |d| &mut d.copy,
    |d| &mut d.copyin,
    |d| &mut d.copyout,
    |d| &mut d.create,
    |d| &mut d.present,
    |d| &mut d.no_create,
    |d| &mut d.attach,
];
const ENTER: [List; 5] =
    [|d| &mut d.copyin, |d| &mut d.copyin, |d| &mut d.copyin, |d| &mut d.create, |d| &mut d.attach];
const EXIT: [List; 4] =
    [|d| &mut d.copyout, |d| &mut d.copyout, |d| &mut d.delete, |d| &mut d.detach];
const UPDATE: [List; 2] = [|d| &mut d.self_, |d| &mut d.device];

pub(super) fn clause_count(d: &Directive) -> usize {
    [&d.copy, &d.copyin, &d.copyout, &d.create, &d.present, &d.no_create, &d.attach]
        .iter()
        .map(|list| list.len())
        .sum()
}

impl Grower<'_> {
    pub(super) fn queue(&mut self) -> Option<Queue> {
        self.chance(22).then(|| {
            self.pick(&[Queue::Number(1), Queue::Number(1), Queue::Number(2), Queue::Default])
        })
    }

    fn directive(&mut self, lists: &[List], data: Vec<Ref>) -> Directive {
        let mut directive = Directive { queue: self.queue(), ..Directive::default() };
        directive.wait = self.chance(8).then(|| self.pick(&[vec![], vec![1], vec![2]]));
        directive.condition = self.chance(6).then(|| self.rng.bool());
        let mut named: Vec<Ref> = Vec::new();
        // Compilers disagree on whether one array may be named twice, even by different parts.
        for data in data {
            if named
                .iter()
                .all(|other| (&other.variable, &other.member) != (&data.variable, &data.member))
            {
                named.push(data.clone());
                match data.variable.as_str() {
                    DEVICE_POINTER => directive.deviceptr.push(Ref::whole(DEVICE_POINTER).into()),
                    _ => self.pick(lists)(&mut directive).push(data.into()),
                }
            }
        }
        if has(Some(self.generator.spec), "3.0") && self.chance(20) {
            directive.create.iter_mut().for_each(|item| item.modifier = Some(Modifier::Zero));
        }
        directive
    }

    fn data_directive(&mut self, lists: &[List]) -> Directive {
        let data = (0..if self.chance(25) { 2 } else { 1 }).map(|_| self.any_part()).collect();
        self.directive(lists, data)
    }

    pub(super) fn statement(&mut self) -> Statement {
        let (target, source, thirds) = (self.any_operand(), self.any_operand(), self.thirds());
        let operand = match self.rng.u32(..4) {
            0 if !target.is_scalar() => Operand::Index,
            0 | 1 => Operand::One,
            _ => Operand::Data(Self::cut(&source, thirds)),
        };
        let operator = if self.chance(60) { Operator::Add } else { Operator::Assign };
        Statement {
            target: self.spelled_out(Self::cut(&target, thirds), &target.shape),
            operator,
            terms: vec![Term { factor: self.rng.i32(1..4), operand }],
        }
    }

    fn compute(&mut self) -> Step {
        let statement = self.statement();
        let sources = statement.terms.iter().filter_map(|term| {
            if let Operand::Data(data) = &term.operand { Some(data) } else { None }
        });
        let mut named = Vec::new();
        for data in [&statement.target].into_iter().chain(sources) {
            match self.rng.u32(..10) {
                0..4 if data.variable != DEVICE_POINTER => {}
                7.. if data.member.is_some() => {
                    named.extend([Ref::whole(&data.variable), data.clone()])
                }
                _ if data.member.is_some() => named.push(Ref::whole(&data.variable)),
                4..7 => named.push(data.clone()),
                _ => named.push(Ref { ranges: Vec::new(), ..data.clone() }),
            }
        }
        let mut directive = self.directive(&REGION, named);
        directive.default = self.chance(10).then_some(DefaultClause::Present);
        directive.statements = Statements(vec![statement]);
        self.construct(directive)
    }

    pub(super) fn construct(&mut self, directive: Directive) -> Step {
        self.pick(&[Step::Parallel as fn(_) -> _, Step::Parallel, Step::Kernels, Step::Serial])(
            Box::new(directive),
        )
    }

    fn routine(&mut self) -> Step {
        use Step::*;
        let calls = [
            AccCopyin as fn(_) -> _,
            AccCopyin,
            AccCreate,
            AccCopyout,
            AccDelete,
            AccUpdateDevice,
            AccUpdateSelf,
            AccIsPresent,
            AccAttach,
            AccDetach,
        ];
        let routine = Routine {
            data: Some(self.any_part()),
            on: self.queue(),
            finalize: self.chance(15),
            ..Routine::default()
        };
        self.pick(&calls)(Box::new(routine))
    }

    /// A step with no steps inside it.
    fn simple(&mut self, kernels: &mut usize) -> Step {
        match self.rng.u32(..100) {
            0..18 => Step::EnterData(Box::new(self.data_directive(&ENTER))),
            18..34 => Step::ExitData(Box::new(Directive {
                finalize: self.chance(20),
                ..self.data_directive(&EXIT)
            })),
            34..47 if self.widens(30) => {
                let data = vec![self.part_with_gaps()];
                // Under a false `if` it would meet no state, and yet a compiler may refuse it.
                Step::Update(Box::new(Directive {
                    condition: None,
                    ..self.directive(&UPDATE, data)
                }))
            }
            34..47 => Step::Update(Box::new(Directive {
                if_present: self.chance(15),
                ..self.data_directive(&UPDATE)
            })),
            47..68 => {
                *kernels += 1;
                self.compute()
            }
            68..86 => self.routine(),
            86..90 => Step::Host(Statements(vec![self.statement()])),
            90..93 => Step::Wait(Box::new(Directive {
                queues: self.pick(&[vec![], vec![1], vec![2]]),
                queue: self.queue(),
                ..Directive::default()
            })),
            93..96 => Step::Allocate(self.any_datum().whole),
            96..98 => Step::Deallocate(self.any_datum().whole),
            _ => Step::Point(Point {
                pointer: self.any_datum().whole,
                at: Some(self.any_datum().whole),
            }),
        }
    }

    /// A new procedure that works on its argument, and a call of it.
    fn call(&mut self, draft: &mut Draft) -> Step {
        let (actual, thirds) = (self.any_datum(), self.thirds());
        let own = match actual.array.storage {
            Storage::Allocatable => Form::Allocatable,
            Storage::Pointer => Form::Pointer,
            _ => Form::AssumedShape,
        };
        let form = self.pick(&[
            Form::ExplicitShape,
            Form::Adjustable,
            Form::AssumedShape,
            Form::AssumedSize,
            own,
        ]);
        self.call_with(draft, (&actual, thirds), form, |this, kernels| {
            let declare = this.chance(20).then(|| {
                let Directive { copy, copyin, copyout, create, present, .. } =
                    this.directive(&REGION[..6], vec![Ref::whole("d")]);
                Box::new(Directive {
                    copy,
                    copyin,
                    copyout,
                    create,
                    present,
                    ..Directive::default()
                })
            });
            let steps = (0..this.rng.usize(1..=2)).map(|_| this.simple(kernels)).collect();
            Procedure { declare, steps, ..Procedure::default() }
        })
    }

    /// Passes a part of `actual` to a new procedure. `body` makes that, and can name only its argument `d`.
    pub(super) fn call_with(
        &mut self,
        draft: &mut Draft,
        (actual, thirds): (&Datum, Option<(i64, i64)>),
        form: Form,
        body: impl FnOnce(&mut Self, &mut usize) -> Procedure,
    ) -> Step {
        let shape = Self::shape_of_part(actual, thirds);
        let Array { element, lower, .. } = actual.array;
        let argument =
            Argument { element, shape: extents(&shape), lower, form, ..Argument::default() };
        let dummy = Datum { whole: Ref::whole("d"), shape, array: Array::default() };
        let outer = std::mem::replace(&mut self.data, vec![dummy]);
        let mut definition = body(self, &mut draft.kernels);
        self.data = outer;
        definition.args.insert("d".into(), argument);
        let procedure = format!("work{}", draft.scenario.procedures.len() + 1);
        draft.scenario.procedures.insert(procedure.clone(), definition);
        Step::Call(Call { name: None, procedure, args: vec![Self::cut(actual, thirds)] })
    }

    pub(super) fn extend(&mut self, draft: &mut Draft) {
        let step = match self.rng.u32(..100) {
            0..12 if draft.open.len() < 3 => {
                let region = Directive { queue: None, wait: None, ..self.data_directive(&REGION) };
                return draft.open.push(region);
            }
            12..20 if !draft.open.is_empty() && !draft.block().is_empty() => return draft.close(),
            20..36 => self.call(draft),
            38..45 => self.host_data(draft),
            45..70 if self.has_device_pointer() => self.device_routine(),
            36..38 => Step::Repeat(Repeat {
                times: 2.into(),
                steps: vec![self.simple(&mut draft.kernels)],
            }),
            _ => self.simple(&mut draft.kernels),
        };
        draft.block().push(step);
    }
}
