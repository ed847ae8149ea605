//! A scenario's directives as they stand in its source, with the attributes that section 2.6.2 implies.
//! This is what a compiler's intermediate code must say, whatever happens when the program runs.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use accord_events::Language;

use crate::program::{
    Assignment, Clause, Construct, Datum, Directive, Node, Op, Program, Variable,
};
use crate::scenario::{Declare, DefaultClause, Modifier, Queue, Scope};
use crate::{Refusal, Scenario, Style};

#[derive(Debug, Clone, PartialEq)]
pub struct Outline {
    /// In the order of the source.
    pub directives: Vec<WrittenDirective>,
    /// The global arrays and scalars of fixed size that have `declare`, outside common blocks.
    pub declared: Vec<(String, Declare)>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct WrittenDirective {
    pub mark: String,
    pub construct: Construct,
    pub condition: Option<bool>,
    pub queue: Option<Queue>,
    pub wait: Option<Vec<u16>>,
    pub default_async: Option<Queue>,
    pub default: Option<DefaultClause>,
    pub finalize: bool,
    pub if_present: bool,
    pub attributes: Vec<Attribute>,
    /// What a compute construct uses under a clause of an enclosing construct or of `declare`.
    pub covered: Vec<Part>,
    /// All the variables in scope and their members, by name.
    pub shapes: BTreeMap<String, Shape>,
}

/// One variable of a clause.
#[derive(Debug, Clone, PartialEq)]
pub struct Attribute {
    pub clause: Clause,
    pub modifier: Option<Modifier>,
    pub part: Part,
    /// Its section leaves out indices between the first and the last.
    pub has_stride: bool,
    /// The rule that implies it, if it is not written.
    pub implied_by: Option<&'static str>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Part {
    /// With members after dots.
    pub variable: String,
    /// The indices in each dimension, from 0, fastest first. Empty for a scalar, a struct or a pointer itself.
    pub section: Vec<Range<i64>>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Shape {
    pub lower: i64,
    pub extents: Vec<i64>,
    /// Its name alone means a pointer, and not the data behind that.
    pub is_pointer: bool,
}

impl Shape {
    /// What its name means with no bounds.
    pub fn whole(&self) -> Vec<Range<i64>> {
        self.extents.iter().filter(|_| !self.is_pointer).map(|extent| 0..*extent).collect()
    }
}

struct Walk {
    language: Language,
    style: Style,
    shapes: BTreeMap<String, Shape>,
    /// The clauses of the constructs that are open.
    enclosing: Vec<Part>,
    directives: Vec<WrittenDirective>,
}

impl Walk {
    fn shape(&self, datum: &Datum) -> Shape {
        let leaf = datum.leaf();
        let is_pointer = self.language != Language::Fortran && leaf.is_c_pointer();
        Shape { lower: leaf.lower, extents: leaf.extents.clone(), is_pointer }
    }

    fn enter_scope<'a>(&mut self, variables: impl Iterator<Item = &'a Arc<Variable>>) {
        let data = variables.flat_map(|it| Datum::leaves(it).into_iter().chain([Datum::whole(it)]));
        self.shapes = data.map(|datum| (datum.name(), self.shape(&datum))).collect();
    }

    fn part(&self, clause: Clause, datum: &Datum) -> Part {
        let shape = self.shape(datum);
        let section = match clause {
            _ if clause.takes_pointers() => shape.whole(),
            _ if shape.is_pointer && datum.leaf().is_struct() => Vec::from_iter(Some(0..1)),
            _ => datum.spans().iter().map(|span| span.start..span.end).collect(),
        };
        Part { variable: datum.name(), section }
    }

    fn directive(&mut self, mark: &str, directive: &Directive) {
        let attributes = directive.entries.iter().map(|entry| Attribute {
            clause: entry.clause,
            modifier: entry.modifier,
            part: self.part(entry.clause, &entry.datum),
            has_stride: entry.datum.spans().iter().any(|span| span.stride != 1),
            implied_by: entry.implied_by,
        });
        let attributes = Vec::from_iter(attributes);
        let cover = |used: &Datum| {
            let whole = Datum::whole(&used.variable);
            let is_it = |part: &&Part| part.variable == whole.name();
            let has_own = attributes.iter().any(|it| is_it(&&it.part));
            let visible = self.enclosing.iter().rfind(is_it).cloned();
            (!has_own).then(|| visible.unwrap_or_else(|| self.part(Clause::Present, &whole)))
        };
        let used = directive.statements.iter().flat_map(Assignment::data);
        let covered = used.filter_map(cover).collect();
        self.enclosing.extend(attributes.iter().map(|attribute| attribute.part.clone()));
        self.directives.push(WrittenDirective {
            mark: mark.to_owned(),
            construct: directive.construct,
            condition: directive.condition,
            queue: directive.queue,
            wait: directive.wait.clone(),
            default_async: directive.default_async,
            default: directive.default,
            finalize: directive.finalize,
            if_present: directive.if_present,
            attributes,
            covered,
            shapes: self.shapes.clone(),
        });
    }

    fn steps(&mut self, nodes: &[Node]) {
        for Node { mark, op } in nodes {
            match op {
                Op::Directive(directive) => {
                    let outer = self.enclosing.len();
                    self.directive(mark, directive);
                    self.steps(&directive.body);
                    self.enclosing.truncate(outer);
                }
                Op::Repeat(_, body) => self.steps(body),
                Op::Defect(body) if self.style.has_defects => self.steps(body),
                _ => {}
            }
        }
    }
}

/// Describes the source that [`crate::emit`] writes in `style`.
pub fn outline(scenario: &Scenario, language: Language, style: Style) -> Result<Outline, Refusal> {
    let program = Program::with(scenario, language, style.copies)?;
    let (shapes, enclosing, directives) = Default::default();
    let mut walk = Walk { language, style, shapes, enclosing, directives };
    let globals = || program.variables.iter().filter(|variable| variable.is_global());
    for procedure in &program.procedures {
        walk.enter_scope(globals().chain(&procedure.args).chain(&procedure.locals));
        if let Some(declare) = &procedure.declare {
            walk.directive(&format!("{}-declare", procedure.name), declare);
        }
        walk.steps(&procedure.body);
        walk.enclosing.clear();
    }
    walk.enter_scope(program.variables.iter());
    walk.steps(&program.body);
    let fixed = globals().filter(|it| it.scope == Scope::Global && !it.is_indirect());
    let declared = fixed.filter_map(|it| Some((it.name.clone(), it.declare?))).collect();
    Ok(Outline { directives: walk.directives, declared })
}
