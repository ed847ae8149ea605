//! Turns a function's text into [`Code`].
//!
//! Whatever is not understood in full, down to the last modifier, becomes
//! [`Action::Unsupported`], which does no harm unless it is reached.

mod access;
mod compare;
mod control;
mod convert;
mod float;
mod instruction;
mod integer;
mod layout;
mod scope;
mod simplify;

use crate::Location;
use crate::code::{Action, Code, Guard, Operation, Special};
use crate::lanes::Register;
use crate::symbol::Symbol;
use crate::syntax::{Function, Lexer, Object, Operand, Space, Token};
use crate::types::Type;
use instruction::Instruction;
use scope::Scope;
use std::collections::HashMap;

struct Lowering<'a> {
    object: &'a Object,
    scope: Scope<'a>,
    operations: Vec<Operation>,
    /// The guard of the instruction in hand.
    guard: Option<Guard>,
    /// See [`Guard::singles_out`].
    singling_out: Vec<Register>,
    labels: HashMap<&'a str, usize>,
    /// Branches whose targets are filled in at the end.
    branches: Vec<(usize, &'a str)>,
}

pub(crate) fn function(
    object: &Object,
    function: &Function,
    resolve: &dyn Fn(&str) -> Option<Symbol>,
) -> Code {
    let mut lowering = Lowering {
        object,
        scope: Scope::new(resolve),
        operations: Vec::new(),
        guard: None,
        singling_out: Vec::new(),
        labels: HashMap::new(),
        branches: Vec::new(),
    };
    if let Err(problem) = lowering.body(Lexer::new(&object.text, function.body), function) {
        lowering.operations.clear();
        lowering.push(Action::Unsupported(problem.into()));
    }
    let mut code = Code {
        name: function.name.clone(),
        operations: lowering.operations,
        ..lowering.scope.code
    };
    layout::lay_out(&mut code);
    let mut labels = Vec::from_iter(code.operations.iter().filter_map(Operation::target));
    labels.sort_unstable();
    simplify::simplify(&mut code, &labels);
    code
}

impl<'a> Lowering<'a> {
    fn body(&mut self, mut lexer: Lexer<'a>, function: &Function) -> Result<(), String> {
        self.scope.declare_signature(function).ok_or("its parameters")?;
        loop {
            let start = lexer.position();
            let mut ahead = lexer;
            match ahead.next() {
                Token::Mark(b'{') => self.scope.open(),
                Token::Mark(b'}') if self.scope.close() => {}
                Token::Mark(b'}') | Token::End => return self.finish(),
                Token::Mark(b';') => {}
                Token::Directive("file") => ahead.skip_line(),
                Token::Directive("loc") => {
                    let location = self.location(ahead).map(|at| (self.operations.len(), at));
                    self.scope.code.locations.extend(location);
                    ahead.skip_line();
                }
                Token::Directive("pragma" | "callprototype" | "calltargets") => {
                    ahead.skip_statement();
                }
                Token::Directive(word) if Space::parse(word).is_some() => {
                    ahead = lexer;
                    if self.declarations(&mut ahead).is_none() {
                        return Err(format!("the declaration {}", quote(lexer, start)));
                    }
                }
                Token::Word(label) if ahead.eat(b':') => {
                    if self.labels.insert(label, self.operations.len()).is_some() {
                        return Err(format!("a second label `{label}`"));
                    }
                }
                _ => {
                    self.statement(lexer, start);
                    ahead.skip_statement();
                }
            }
            lexer = ahead;
        }
    }

    /// The operands of `.loc`: the number of a file, and a line.
    fn location(&self, mut lexer: Lexer) -> Option<Location> {
        let file = self.object.files.get(lexer.word().ok()?)?.clone();
        Some(Location { file, line: lexer.word().ok()?.parse().ok()? })
    }

    fn declarations(&mut self, lexer: &mut Lexer) -> Option<()> {
        let first = lexer.declaration().ok()?;
        self.scope.declare(&first)?;
        while lexer.eat(b',') {
            self.scope.declare(&lexer.declarator(&first).ok()?)?;
        }
        lexer.expect(b';').ok()
    }

    fn statement(&mut self, lexer: Lexer<'a>, start: usize) {
        let (first, branches) = (self.operations.len(), self.branches.len());
        if self.instruction(lexer).is_none() {
            self.operations.truncate(first);
            self.branches.truncate(branches);
            let what = format!("the instruction {}", quote(lexer, start));
            self.push(Action::Unsupported(what.into()));
        }
        self.operations[first].counted = true;
        self.guard = None;
    }

    fn instruction(&mut self, mut lexer: Lexer<'a>) -> Option<()> {
        if lexer.eat(b'@') {
            let negated = lexer.eat(b'!');
            let predicate = self.scope.register(lexer.word().ok()?)?;
            let singles_out = self.singling_out.contains(&predicate);
            self.guard = Some(Guard { predicate, negated, singles_out });
        }
        let opcode = lexer.word().ok()?;
        let operands = lexer.operands(b';').ok()?;
        // GCC's names for the thread's place in its vector and among the workers.
        if let [Operand::Name(predicate, 0), Operand::Name(place @ ("%x" | "%y"), 0), ref other] =
            operands[..]
            && opcode == "setp.ne.u32"
        {
            let to = self.scope.register(predicate)?;
            self.singling_out.push(to);
            if self.is_first_lane_test(place, other) {
                self.push(Action::Special { to, which: Special::IsLaterInRow });
                return Some(());
            }
        }
        let instruction = &mut Instruction::new(opcode, operands);
        let action = match instruction.name {
            "mov" => self.mov(instruction),
            "ld" | "ldu" => self.load(instruction),
            "st" => self.store(instruction),
            "atom" | "red" => self.atomic(instruction),
            "cvta" | "isspacep" => self.address_space(instruction),
            "alloca" | "stacksave" | "stackrestore" => self.stack(instruction),
            "cvt" => self.convert(instruction),
            "setp" | "set" | "selp" | "testp" => self.compare(instruction),
            "bra" | "call" | "ret" | "exit" | "trap" => self.jump(instruction),
            "bar" | "barrier" | "membar" | "fence" => self.barrier(instruction),
            "shfl" | "vote" | "activemask" => self.collective(instruction),
            _ => match instruction.next_type()? {
                ty if ty.is_float() => self.float(instruction, ty),
                ty => self.integer(instruction, ty),
            },
        }?;
        self.push(action);
        instruction.is_spent().then_some(())
    }

    /// Whether `place`, which is compared with `other`, has just been set to `%tid.x`, and `other` is 0.
    fn is_first_lane_test(&self, place: &str, other: &Operand) -> bool {
        let Some(Operation {
            action: Action::Special { to, which: Special::Thread(0) },
            guard: None,
            ..
        }) = self.operations.last()
        else {
            return false;
        };
        self.scope.register(place) == Some(*to)
            && matches!(other, Operand::Literal(literal) if literal.bits(Type::U32) == Some(0))
            && !self.labels.values().any(|at| *at == self.operations.len())
    }

    fn push(&mut self, action: Action) {
        self.operations.push(Operation::new(action, self.guard));
    }

    fn finish(&mut self) -> Result<(), String> {
        self.push(Action::Return);
        for &(at, label) in &self.branches {
            let target = *self.labels.get(label).ok_or_else(|| format!("a branch to `{label}`"))?;
            self.operations[at].action = Action::Branch { target };
        }
        Ok(())
    }
}

/// The statement at `start`, for a message.
fn quote(mut lexer: Lexer, start: usize) -> String {
    lexer.skip_statement();
    let words: Vec<_> = lexer.since(start).trim_end_matches(';').split_whitespace().collect();
    format!("`{:.200}`", words.join(" "))
}
