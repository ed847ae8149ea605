//! Reads the operations of MLIR's `acc` dialect in flang's HLFIR and clang's CIR.
//!
//! A clause is an operation before its directive, which takes the result as an operand, and often
//! another one after it, which takes that result too.

mod operation;
mod values;

use accord_run::lowered::{Action, ActionKind, Directive, Lowered, Modifier, Value};
use operation::{Operation, group, operands};
use regex::regex;
use std::collections::{BTreeSet, HashMap};
use values::Values;

/// What an operation of the dialect is to us.
enum Role {
    Directive(&'static str),
    /// `None` only looks the variable up, for an action on exit.
    Entry(Option<ActionKind>),
    Exit(ActionKind),
    Other,
}

fn role(name: &str) -> Role {
    use ActionKind::*;
    match name.strip_prefix("acc.").unwrap_or_default() {
        "enter_data" => Role::Directive("enter data"),
        "exit_data" => Role::Directive("exit data"),
        "data" => Role::Directive("data"),
        "host_data" => Role::Directive("host_data"),
        "parallel" => Role::Directive("parallel"),
        "kernels" => Role::Directive("kernels"),
        "serial" => Role::Directive("serial"),
        "update" => Role::Directive("update"),
        "wait" => Role::Directive("wait"),
        "set" => Role::Directive("set"),
        "declare_enter" => Role::Directive("declare"),
        "getdeviceptr" => Role::Entry(None),
        "copyin" => Role::Entry(Some(Copyin)),
        "create" => Role::Entry(Some(Create)),
        "present" => Role::Entry(Some(Present)),
        "nocreate" => Role::Entry(Some(NoCreate)),
        "deviceptr" => Role::Entry(Some(Deviceptr)),
        "declare_device_resident" => Role::Entry(Some(DeviceResident)),
        "declare_link" => Role::Entry(Some(Link)),
        "attach" => Role::Entry(Some(Attach)),
        "firstprivate" => Role::Entry(Some(Firstprivate)),
        "use_device" => Role::Entry(Some(UseDevice)),
        "update_device" => Role::Entry(Some(UpdateDevice)),
        "copyout" => Role::Exit(Copyout),
        "delete" => Role::Exit(Delete),
        "detach" => Role::Exit(Detach),
        "update_host" => Role::Exit(UpdateSelf),
        _ => Role::Other,
    }
}

/// Those of a clause's modifiers that bear on this action. flang has some in the clause's name.
fn modifiers(kind: ActionKind, text: &str) -> BTreeSet<Modifier> {
    let lists = regex!(r"modifiers = [^\]>]*|dataClause\(\w+").find_iter(text);
    let words = lists.flat_map(|list| list.as_str().split(|c: char| !c.is_alphabetic()));
    let modifier = |word| match (word, kind) {
        ("zero", ActionKind::Create) => Some(Modifier::Zero),
        ("readonly", ActionKind::Copyin) => Some(Modifier::Readonly),
        ("always" | "alwaysin", ActionKind::Copyin)
        | ("always" | "alwaysout", ActionKind::Copyout) => Some(Modifier::Always),
        _ => None,
    };
    words.filter_map(modifier).collect()
}

/// The part of the module that a line is in.
#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    Procedure,
    /// It maps a global variable when the program starts.
    Constructor,
    /// Recipes, destructors, and the procedures that flang adds for declared allocatables.
    #[default]
    Other,
}

/// The result of an operation on entry.
struct Entered {
    variable: Option<String>,
    action: Option<Action>,
    /// The index of the directive that took it.
    directive: Option<usize>,
}

#[derive(Default)]
struct Reader<'a> {
    values: Values,
    part: Part,
    entered: HashMap<&'a str, Entered>,
    /// The index and the indentation of each construct that is open.
    open: Vec<(usize, usize)>,
    lowered: Lowered,
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// A construct has these after its region, and any other directive on its line.
fn read_attributes(directive: &mut Directive, text: &str) {
    directive.finalize |= group(text, "finalize").is_some();
    directive.if_present |= group(text, "ifPresent").is_some();
    if let Some(default) = group(text, "defaultAttr") {
        directive.default = Some(default.to_owned());
    }
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: &'a str) {
        if let Some((index, _)) = self.open.pop_if(|(_, depth)| *depth == indentation(line)) {
            read_attributes(&mut self.lowered.directives[index], line);
        }
        let Some(operation) = Operation::parse(line) else { return };
        match (operation.name, role(operation.name)) {
            ("func.func" | "cir.func", _) if !regex!(r"@\w+_acc_declare_").is_match(line) => {
                self.part = Part::Procedure
            }
            ("acc.global_ctor", _) => self.part = Part::Constructor,
            ("func.func" | "acc.global_dtor", _) => self.part = Part::Other,
            _ if self.part == Part::Other => {}
            (_, Role::Directive(name)) => self.directive(name, &operation, line),
            (_, Role::Entry(kind)) => {
                let variable = self.values.variable(operation.operand_in(&["varPtr", "var"]));
                let action = kind.and_then(|kind| self.action(kind, variable.clone(), &operation));
                let entered = Entered { variable, action, directive: None };
                self.entered.extend(operation.result.map(|result| (result, entered)));
            }
            (_, Role::Exit(kind)) => self.exit(kind, &operation, line),
            (_, Role::Other) => drop(operation.result.map(|result| self.entered.remove(result))),
        }
        self.values.note(&operation);
    }

    fn action(
        &self,
        kind: ActionKind,
        variable: Option<String>,
        operation: &Operation,
    ) -> Option<Action> {
        let text = operation.rest;
        let bounds = operands(group(text, "bounds").unwrap_or_default());
        Some(Action {
            kind,
            variable: variable?,
            bounds: bounds.into_iter().map(|operand| self.values.bounds(operand)).collect(),
            modifiers: modifiers(kind, text),
            is_dynamic: group(text, "structured") == Some("false"),
            is_implicit: group(text, "implicit") == Some("true"),
        })
    }

    fn not_understood(&mut self, line: &str) {
        self.lowered.unread.push(format!("{:.200}", line.trim()));
    }

    fn exit(&mut self, kind: ActionKind, operation: &Operation, line: &str) {
        let entered =
            operation.operand_in(&["accPtr", "accVar"]).and_then(|it| self.entered.get(it));
        // An action that copies names the host's variable again.
        let variable = match operation.operand_in(&["varPtr", "var"]) {
            None => entered.and_then(|entered| entered.variable.clone()),
            named => self.values.variable(named),
        };
        match (entered.and_then(|it| it.directive), self.action(kind, variable, operation)) {
            (Some(index), Some(action)) => self.lowered.directives[index].actions.push(action),
            _ => self.not_understood(line),
        }
    }

    fn integers(&self, text: &str) -> Vec<Value> {
        operands(text).into_iter().map(|operand| self.values.integer(Some(operand))).collect()
    }

    fn directive(&mut self, name: &str, operation: &Operation<'a>, line: &str) {
        let text = operation.rest;
        // The list of a `wait` directive follows its name, as that of a clause does.
        let arguments = |word| group(line.trim_start().trim_start_matches("acc."), word);
        let integers = |word| arguments(word).map(|list| self.integers(list));
        let mut directive = Directive {
            name: name.to_owned(),
            condition: integers("if").and_then(|mut all| all.pop()),
            queue: integers("async"),
            wait: integers("wait"),
            default_async: integers("default_async").and_then(|mut all| all.pop()),
            ..Directive::default()
        };
        read_attributes(&mut directive, text);
        let index = (self.part == Part::Procedure).then_some(self.lowered.directives.len());
        let lists = ["dataOperands", "firstprivate"].map(|word| group(text, word));
        for operand in lists.into_iter().flatten().flat_map(operands) {
            match self.entered.get_mut(operand).filter(|entered| entered.variable.is_some()) {
                Some(entered) => {
                    entered.directive = index;
                    directive.actions.extend(entered.action.clone());
                }
                None => self.not_understood(line),
            }
        }
        let Some(index) = index else { return self.lowered.globals.push(directive) };
        self.lowered.directives.push(directive);
        if line.ends_with('{') {
            self.open.push((index, indentation(line)));
        }
    }
}

pub fn read_mlir(text: &str) -> Lowered {
    let mut reader = Reader::default();
    text.lines().for_each(|line| reader.line(line));
    reader.lowered
}
