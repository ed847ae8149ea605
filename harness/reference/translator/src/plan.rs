//! What must be told to the runtime for one directive, whatever the language.

use crate::diagnostic::Unit;
use crate::loops::{self, Routines};
use crate::nesting::{self, clauses};
use accord_abi::{
    Action, Construct, Modifiers, Operator, Role, Setting, Site, Variable, device_type,
};
use accord_syntax::{
    Clause, ClauseKind, Directive, DirectiveKind, Item, Key, Modifier, Node, Value,
};

/// The value of a setting.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Expression<'a> {
    Written(&'a Value),
    Constant(i32),
}

/// `values` goes with the site's `settings`, and `items` with the first of its `variables`.
pub(crate) struct Plan<'a> {
    pub site: Site,
    pub values: Vec<Expression<'a>>,
    pub items: Vec<&'a Item>,
}

/// Which half of a combined construct a clause belongs to (section 2.11).
fn is_for_loop(kind: ClauseKind) -> bool {
    matches!(kind, ClauseKind::Private | ClauseKind::Reduction | ClauseKind::Gang)
}

impl<'a> Plan<'a> {
    /// With no clauses.
    pub fn empty(unit: &Unit, node: Node, construct: Construct) -> Self {
        let (file, line) = unit.origin(*node.own_lines().start());
        let (_, end_line) = unit.origin(unit.tree.line_at(node.span().end.saturating_sub(1)));
        let procedure = nesting::procedure(node).into_iter().chain([node]);
        let function = procedure.filter_map(Node::name).next().unwrap_or("main").to_owned();
        let here = std::env::current_dir().ok().filter(|_| !file.starts_with('/'));
        let folder = here.map(|it| it.display().to_string()).unwrap_or_default();
        let site = Site { construct, file, folder, line, end_line, function, ..Site::default() };
        Self { site, values: Vec::new(), items: Vec::new() }
    }

    /// For any directive but `loop`, `cache`, `routine` and `end`. Of a combined construct, it is the outer half.
    pub fn of_directive(
        unit: &Unit,
        node: Node<'a>,
        directive: &'a Directive,
        routines: &dyn Routines,
    ) -> Self {
        let mut plan = Self::empty(unit, node, construct_of(directive.kind));
        let own = clauses(directive).filter(|it| !(directive.is_loop && is_for_loop(it.kind)));
        directive.argument.iter().chain(own).for_each(|clause| plan.add_clause(clause));
        plan.site.waits_for_all |=
            directive.kind == DirectiveKind::Wait && directive.argument.is_none();
        if directive.kind.is_compute() {
            plan.site.schedule = loops::levels_used(node, routines);
            plan.site.schedule.is_redundant =
                directive.kind == DirectiveKind::Parallel && !directive.is_loop;
            if routines.level_called(node) >= loops::Level::Gang(1) {
                plan.site.schedule.gang.get_or_insert(1);
            }
            plan.copy_reduced(directive);
        }
        plan
    }

    /// For a `loop` directive, alone or combined.
    pub fn of_loop(
        unit: &Unit,
        node: Node<'a>,
        directive: &'a Directive,
        routines: &dyn Routines,
    ) -> Self {
        let mut plan = Self::empty(unit, node, Construct::Loop);
        plan.site.schedule = loops::schedule(node, routines);
        let place = (plan.site.file.clone(), plan.site.line);
        unit.schedules.borrow_mut().insert(place, plan.site.schedule);
        clauses(directive)
            .filter(|it| is_for_loop(it.kind))
            .for_each(|clause| plan.add_clause(clause));
        plan
    }

    /// A reduction on a compute construct implies `copy`, unless a data clause there names the variable (section 2.6.2).
    fn copy_reduced(&mut self, directive: &'a Directive) {
        for (_, reduced) in nesting::items(directive, |kind| kind == ClauseKind::Reduction) {
            let takes_over =
                |kind| nesting::is_data_clause(kind) || kind == ClauseKind::Firstprivate;
            if !nesting::items(directive, takes_over).any(|(_, item)| item.name == reduced.name) {
                self.add(&reduced.name, Role::Data(accord_abi::Clause::Copy.into()));
                self.items.push(reduced);
            }
        }
    }

    /// Adds a variable that no clause names for this role, and returns its index.
    pub fn add(&mut self, name: &str, role: Role) -> usize {
        self.site.variables.push(Variable {
            name: name.to_owned(),
            role,
            is_implicit: true,
            habit: None,
        });
        self.site.variables.len() - 1
    }

    /// The index of the item through which the code inside finds `name`. A private copy comes before a data clause.
    pub fn binding(&self, name: &str) -> Option<usize> {
        let named = (0..self.items.len()).filter(|&at| self.items[at].name == name);
        named.min_by_key(|&at| !is_private(self.site.variables[at].role))
    }

    fn set(&mut self, setting: Setting, value: Expression<'a>) {
        self.site.settings.push(setting);
        self.values.push(value);
    }

    fn add_clause(&mut self, clause: &'a Clause) {
        if let Some(role) = role_of(clause) {
            for item in &clause.items {
                let name = item.name.clone();
                self.site.variables.push(Variable { name, role, is_implicit: false, habit: None });
                self.items.push(item);
            }
        }
        let is_bare = clause.values.iter().all(|it| it.key == Some(Key::Devnum));
        let chooses_device =
            matches!(self.site.construct, Construct::Init | Construct::Shutdown | Construct::Set);
        match clause.kind {
            ClauseKind::Finalize => self.site.finalize = true,
            ClauseKind::IfPresent => self.site.if_present = true,
            ClauseKind::Wait if is_bare => self.site.waits_for_all = true,
            ClauseKind::Async if is_bare => {
                self.set(Setting::Async, Expression::Constant(accord_abi::ASYNC_NOVAL))
            }
            ClauseKind::OnSelf if is_bare => self.set(Setting::OnSelf, Expression::Constant(1)),
            ClauseKind::DeviceType if chooses_device => {
                for name in &clause.values {
                    let number = device_type::named(&name.text).unwrap_or(device_type::NONE);
                    self.set(Setting::DeviceType, Expression::Constant(number));
                }
            }
            _ => {}
        }
        for value in &clause.values {
            if let Some(setting) = setting_of(clause.kind, value) {
                self.set(setting, Expression::Written(value));
            }
        }
    }
}

pub(crate) fn is_private(role: Role) -> bool {
    matches!(role, Role::Private | Role::Firstprivate | Role::Reduction(_))
}

/// The role of a variable that a compute construct uses and has no clause for (section 2.6.2).
/// `None` if `default(none)` forbids that.
pub(crate) fn implicit_role(compute: Node, name: &str) -> Option<Role> {
    let visible = nesting::visible_items(compute).find(|(_, item)| item.name == name);
    match (visible, nesting::default_clause(compute)) {
        (Some((clause, _)), _) if clause.kind == ClauseKind::Deviceptr => Some(Role::Deviceptr),
        (Some(_), _) => Some(Role::Visible),
        (None, _) if is_reduced_across_gangs(compute, name) => {
            Some(Role::Data(accord_abi::Clause::Copy.into()))
        }
        (None, Some("none")) => None,
        (None, Some(_)) => Some(Role::DefaultPresent),
        (None, None) => Some(Role::Implicit),
    }
}

/// An outermost loop below a node reduces the whole variable. Since 3.1 that needs a clause on the construct, but every
/// compiler copies it, and as `firstprivate` its result would be lost.
pub(crate) fn is_reduced_across_gangs(node: Node, name: &str) -> bool {
    node.children().any(|child| match loops::loop_directive(child) {
        Some(directive) => {
            let mut reduced = nesting::items(directive, |kind| kind == ClauseKind::Reduction);
            let is_gang =
                loops::levels(directive).first().is_none_or(|it| *it >= loops::Level::Gang(1));
            // With no `num_gangs` and no gang loop, there is one gang.
            let is_alone = || {
                let compute = nesting::compute_construct(child).and_then(nesting::construct);
                compute.is_some_and(|it| !it.has(ClauseKind::NumGangs))
                    && !loops::has_gang_loop_below(node)
            };
            (is_gang || is_alone()) && reduced.any(|(_, item)| item.text == name)
        }
        None => is_reduced_across_gangs(child, name),
    })
}

fn construct_of(kind: DirectiveKind) -> Construct {
    match kind {
        DirectiveKind::Parallel => Construct::Parallel,
        DirectiveKind::Kernels => Construct::Kernels,
        DirectiveKind::Serial => Construct::Serial,
        DirectiveKind::Data => Construct::Data,
        DirectiveKind::EnterData => Construct::EnterData,
        DirectiveKind::ExitData => Construct::ExitData,
        DirectiveKind::HostData => Construct::HostData,
        DirectiveKind::Atomic => Construct::Atomic,
        DirectiveKind::Declare => Construct::Declare,
        DirectiveKind::Init => Construct::Init,
        DirectiveKind::Shutdown => Construct::Shutdown,
        DirectiveKind::Set => Construct::Set,
        DirectiveKind::Update => Construct::Update,
        DirectiveKind::Wait => Construct::Wait,
        DirectiveKind::Routine => Construct::Routine,
        DirectiveKind::Loop
        | DirectiveKind::Cache
        | DirectiveKind::End
        | DirectiveKind::Unknown => Construct::Loop,
    }
}

fn setting_of(kind: ClauseKind, value: &Value) -> Option<Setting> {
    Some(match kind {
        ClauseKind::If => Setting::If,
        ClauseKind::OnSelf => Setting::OnSelf,
        ClauseKind::Async => Setting::Async,
        ClauseKind::Wait if value.key == Some(Key::Devnum) => Setting::WaitDevice,
        ClauseKind::Wait => Setting::Wait,
        ClauseKind::NumGangs => Setting::NumGangs,
        ClauseKind::NumWorkers => Setting::NumWorkers,
        ClauseKind::VectorLength => Setting::VectorLength,
        ClauseKind::DeviceNum => Setting::DeviceNum,
        ClauseKind::DefaultAsync => Setting::DefaultAsync,
        ClauseKind::Gang if value.key == Some(Key::Static) && value.text != "*" => Setting::Chunk,
        _ => return None,
    })
}

fn role_of(clause: &Clause) -> Option<Role> {
    use accord_abi::Clause as Data;
    let has = |modifier| clause.modifiers.contains(&modifier);
    let modifiers = Modifiers {
        always_in: has(Modifier::Always) || has(Modifier::Alwaysin),
        always_out: has(Modifier::Always) || has(Modifier::Alwaysout),
        zero: has(Modifier::Zero),
        capture: has(Modifier::Capture),
    };
    let data = |clause| Role::Data(Action { clause, modifiers });
    Some(match clause.kind {
        ClauseKind::Copy => data(Data::Copy),
        ClauseKind::Copyin => data(Data::Copyin),
        ClauseKind::Copyout => data(Data::Copyout),
        ClauseKind::Create => data(Data::Create),
        ClauseKind::NoCreate => data(Data::NoCreate),
        ClauseKind::Present => data(Data::Present),
        ClauseKind::Delete => data(Data::Delete),
        ClauseKind::DeviceResident => data(Data::DeviceResident),
        ClauseKind::Link => Role::Link,
        ClauseKind::Deviceptr => Role::Deviceptr,
        ClauseKind::Attach => Role::Attach,
        ClauseKind::Detach => Role::Detach,
        ClauseKind::UseDevice => Role::UseDevice,
        ClauseKind::Host => Role::UpdateHost,
        ClauseKind::Device => Role::UpdateDevice,
        ClauseKind::Private => Role::Private,
        ClauseKind::Firstprivate => Role::Firstprivate,
        ClauseKind::Reduction => Role::Reduction(operator_of(clause.operator?)),
        _ => return None,
    })
}

pub(crate) fn operator_of(operator: accord_syntax::Operator) -> Operator {
    use accord_syntax::Operator as Written;
    match operator {
        Written::Add => Operator::Add,
        Written::Multiply => Operator::Multiply,
        Written::Max => Operator::Max,
        Written::Min => Operator::Min,
        Written::BitAnd => Operator::BitAnd,
        Written::BitOr => Operator::BitOr,
        Written::BitXor => Operator::BitXor,
        Written::And => Operator::And,
        Written::Or => Operator::Or,
        Written::Eqv => Operator::Eqv,
        Written::Neqv => Operator::Neqv,
    }
}
