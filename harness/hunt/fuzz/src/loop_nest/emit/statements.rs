//! The construct and its statements, which are alike in all languages.

use super::{Listing, Unit};
use crate::loop_nest::clauses::Argument;
use crate::loop_nest::model::{
    Call, Exit, Loop, Place, Privacy, Role, Statement, Storing, Term, VariableId,
};
use crate::loop_nest::number::Operator::{BitAnd, BitOr, BitXor, Max, Min};
use accord_events::Language;

impl Unit<'_> {
    fn directive(&self, text: &str, out: &mut Listing) {
        out.line(format!("{} {text}", self.either("!$acc", "#pragma acc")));
    }

    fn statement(&self, text: &str, out: &mut Listing) {
        out.line(format!("{text}{}", self.either("", ";")));
    }

    /// The construct, between the updates of its globals.
    pub(super) fn construct_with_updates(&self, out: &mut Listing) {
        let globals = self.globals();
        let results = globals.iter().copied().filter(|it| self.model[*it].role == Role::Output);
        let (upload, download) = (self.list("device", globals.clone()), self.list("self", results));
        upload.iter().for_each(|clause| self.directive(&format!("update {clause}"), out));
        self.construct(out);
        download.iter().for_each(|clause| self.directive(&format!("update {clause}"), out));
    }

    pub(super) fn declare_global(&self, variable: VariableId, out: &mut Listing) {
        self.directive(&format!("declare create({})", self.name(variable)), out);
    }

    fn construct(&self, out: &mut Listing) {
        self.directive(&self.construct_directive(), out);
        if let Some(nest) = self.model.combined_loop(self.clauses) {
            self.loops(nest, out);
        } else if self.is_fortran() {
            self.block(&self.model.body, out);
            self.directive(&format!("end {}", self.model.construct), out);
        } else {
            out.open("{");
            self.block(&self.model.body, out);
            out.close("}");
        }
    }

    fn loops(&self, nest: &Loop, out: &mut Listing) {
        for header in &nest.headers {
            out.open(self.either(self.fortran_header(header), self.c_header(header) + " {"));
        }
        // Fortran has none of these.
        for variable in self.privates_of(nest, Privacy::Declared) {
            self.statement(&self.c_declarator(variable, ""), out);
        }
        self.block(&nest.body, out);
        nest.headers.iter().for_each(|_| out.close(self.either("end do", "}")));
    }

    fn store(&self, target: &Place, value: &Term, how: Storing) -> String {
        let (place, value) = (self.place(target), self.term(value, target));
        let operator = self.model[target.variable].operator;
        let sign = self.operator(operator);
        match (operator, self.is_fortran()) {
            _ if matches!(how, Storing::Assign | Storing::AtomicWrite) => {
                format!("{place} = {value}")
            }
            (Max | Min | BitAnd | BitOr | BitXor, true) => {
                format!("{place} = {sign}({place}, {value})")
            }
            (Max | Min, false) => format!("{place} = {}({place}, {value})", sign.to_uppercase()),
            (_, false) if !operator.is_logical() => format!("{place} {sign}= {value}"),
            _ => format!("{place} = {place} {sign} {value}"),
        }
    }

    fn capture(&self, counter: &str, ticket: &str, takes_new_value: bool, out: &mut Listing) {
        self.directive("atomic capture", out);
        if self.is_fortran() {
            let mut steps = [format!("{ticket} = {counter}"), format!("{counter} = {counter} + 1")];
            steps.rotate_left(usize::from(takes_new_value));
            steps.iter().for_each(|step| out.line(step));
            self.directive("end atomic", out);
        } else if takes_new_value {
            out.line(format!("{ticket} = ++{counter};"));
        } else {
            out.line(format!("{{ {ticket} = {counter}; {counter} += 1; }}"));
        }
    }

    /// The routine's name with its arguments.
    pub(super) fn reference(&self, call: &Call) -> String {
        let argument = |argument: &Argument| {
            let is_pointer =
                self.model.language == Language::C && self.is_passed_by_address(call, argument);
            let place = self.place(&Place::of(argument.variable));
            if is_pointer { format!("&{place}") } else { place }
        };
        let arguments: Vec<_> = self.clauses.arguments(call).iter().map(argument).collect();
        format!("{}({})", self.routine_name(call), arguments.join(", "))
    }

    pub(super) fn block(&self, block: &[Statement], out: &mut Listing) {
        for statement in block {
            match statement {
                Statement::Store { target, value, how } => {
                    match how {
                        Storing::AtomicWrite => self.directive("atomic write", out),
                        Storing::AtomicUpdate => self.directive("atomic update", out),
                        Storing::Assign | Storing::Combine => {}
                    }
                    self.statement(&self.store(target, value, *how), out);
                }
                Statement::Copy { target, source, is_atomic } => {
                    if *is_atomic {
                        self.directive("atomic read", out);
                    }
                    self.statement(
                        &format!("{} = {}", self.place(target), self.place(source)),
                        out,
                    );
                }
                Statement::Capture { counter, ticket, tally, takes_new_value } => {
                    let (ticket, tally) = (self.name(*ticket), self.name(*tally));
                    self.capture(&self.place(counter), &ticket, *takes_new_value, out);
                    out.line(match self.is_fortran() {
                        true => format!("{tally}({ticket}) = {tally}({ticket}) + 1"),
                        false => format!("{tally}[{ticket}] += 1;"),
                    });
                }
                Statement::If { condition, then, otherwise } => {
                    let condition = self.condition(condition);
                    out.open(format!("if ({condition}) {}", self.either("then", "{")));
                    self.block(then, out);
                    if !otherwise.is_empty() {
                        out.divide(self.either("else", "} else {"));
                        self.block(otherwise, out);
                    }
                    out.close(self.either("end if", "}"));
                }
                Statement::Leave(Exit::Break) => out.line(self.either("exit", "break;")),
                Statement::Leave(Exit::Continue) => out.line(self.either("cycle", "continue;")),
                Statement::Loop(nest) => {
                    if let Some(directive) = self.loop_directive(nest) {
                        self.directive(&directive, out);
                    }
                    self.loops(nest, out);
                }
                Statement::Call(call) => {
                    let start = match &call.result {
                        Some((target, _)) => self.place(target) + " = ",
                        None => self.either("call ", "").to_owned(),
                    };
                    self.statement(&(start + &self.reference(call)), out);
                }
            }
        }
    }
}
