//! Tells the runtime of types. What a declaration spells out is a number, and the compiler works out the rest.

use super::outline::Outline;
use super::symbols::{Base, Layer, Type};
use accord_abi::Type as Code;

const NUMBERS: [(&str, Code); 16] = [
    ("signed char", Code::I8),
    ("short", Code::I16),
    ("int", Code::I32),
    ("long", Code::I64),
    ("long long", Code::I64),
    ("__int128", Code::I128),
    ("unsigned char", Code::U8),
    ("unsigned short", Code::U16),
    ("unsigned", Code::U32),
    ("unsigned long", Code::U64),
    ("unsigned long long", Code::U64),
    ("unsigned __int128", Code::U128),
    ("float", Code::F32),
    ("double", Code::F64),
    ("long double", Code::LongDouble),
    ("char", Code::I8),
];

const COMPLEX: [(&str, Code); 3] = [
    ("float", Code::ComplexF32),
    ("double", Code::ComplexF64),
    ("long double", Code::ComplexLongDouble),
];

/// Each arithmetic type, with an expression for its code.
fn numbers(is_cpp: bool) -> impl Iterator<Item = (String, String)> {
    let real = NUMBERS.map(|(name, code)| (name.to_owned(), code));
    let complex = COMPLEX.map(|(name, code)| (format!("__complex__ {name}"), code));
    let boolean = (if is_cpp { "bool" } else { "_Bool" }.to_owned(), Code::Bool8);
    let quad = (!is_cpp).then(|| ("_Float128".to_owned(), Code::Quad));
    real.into_iter().chain(complex).chain([boolean]).chain(quad).map(|(name, code)| {
        let (code, unsigned) = (code as i32, Code::U8 as i32);
        match name.as_str() {
            "char" => (name, format!("((char)-1 < 0 ? {code} : {unsigned})")),
            _ => (name, code.to_string()),
        }
    })
}

/// The declarations that translated code needs, on one line.
pub(super) fn prelude(is_cpp: bool) -> String {
    let mut text = include_str!("prelude.c").to_owned();
    if is_cpp {
        let mut templates = include_str!("prelude.cpp").replace("ARRAY", &Code::ARRAY.to_string());
        for (name, code) in [
            ("CLOSURE", Code::Closure),
            ("COMPOSITE", Code::Composite),
            ("OTHER_SCALAR", Code::OtherScalar),
            ("POINTER", Code::Pointer),
        ] {
            templates = templates.replace(name, &(code as i32).to_string());
        }
        let complex = COMPLEX
            .map(|(name, code)| (format!("std::complex<{name}>"), (code as i32).to_string()));
        text = format!(
            "extern \"C\" {{ {text} }} namespace std {{ template <class> class complex; }} {templates}"
        );
        for (name, code) in numbers(true).chain(complex) {
            text += &format!("template <> struct accord_type<{name} > : accord_code<{code}> {{}};");
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ") + " "
}

/// An expression that names an object, with its type.
#[derive(Clone)]
pub(super) struct Object {
    pub text: String,
    pub declared: Type,
}

impl Object {
    pub fn first_element(&self) -> Self {
        Self { text: format!("{}[0]", self.text), declared: self.declared.element() }
    }

    pub fn innermost_element(&self) -> Self {
        (0..self.declared.rank()).fold(self.clone(), |outer, _| outer.first_element())
    }

    pub fn address(&self, outline: &Outline) -> String {
        let operator = if outline.is_cpp { "__builtin_addressof" } else { "&" };
        format!("(void *){operator}({})", self.text)
    }

    pub fn size(&self) -> String {
        match self.declared.base {
            _ if self.declared.is_incomplete() => "0".to_owned(),
            Base::Void if self.declared.layers.is_empty() => "1".to_owned(),
            _ => format!("sizeof({})", self.text),
        }
    }

    /// Its address, size and code, as the runtime's calls take them.
    pub fn arguments(&self, outline: &Outline) -> String {
        format!("{}, {}, {}", self.address(outline), self.size(), self.code(outline))
    }

    pub fn code(&self, outline: &Outline) -> String {
        let array = if self.declared.rank() > 0 { Code::ARRAY } else { 0 };
        let Self { text, declared } = self.innermost_element();
        let code = match (declared.layers.last(), declared.base) {
            (Some(Layer::Pointer), _) => Code::Pointer,
            (Some(_), _) => Code::OtherScalar,
            (None, Base::Void) => Code::U8,
            (None, Base::Number(Some(code))) => code,
            (None, Base::Class(class))
                if !outline.is_cpp || outline.symbols[class].name != "complex" =>
            {
                Code::Composite
            }
            _ if outline.is_cpp => {
                return format!("accord_type_of((__typeof__({text}) *)0) | {array}");
            }
            _ => return format!("{} | {array}", selection(&text)),
        };
        (code as i32 | array).to_string()
    }
}

/// The code of an expression of C. An array in it decays, so that its elements stay unknown.
fn selection(text: &str) -> String {
    /// What `__builtin_classify_type` gives for a pointer, and the least that it gives for a struct or a union.
    const POINTER_CLASS: i32 = 5;
    const RECORD_CLASS: i32 = 12;
    let numbers: String = numbers(false).map(|(name, code)| format!("{name}: {code}, ")).collect();
    let (class, array) = (format!("__builtin_classify_type({text})"), Code::ARRAY);
    let [pointer, composite, other] =
        [Code::Pointer, Code::Composite, Code::OtherScalar].map(|it| it as i32);
    let is_pointer =
        format!("__builtin_types_compatible_p(__typeof__({text}), __typeof__(((void)0, {text})))");
    format!(
        "__extension__ _Generic({text}, {numbers}default: {class} == {POINTER_CLASS} \
         ? ({is_pointer} ? {pointer} : {array}) : {class} >= {RECORD_CLASS} ? {composite} : {other})"
    )
}

/// The members of a struct that a reduction combines. There are none if some cannot be named.
pub(super) fn fields(outline: &Outline, object: &Object) -> Option<Vec<Object>> {
    /// No struct holds itself, but the specializations of a template may seem to.
    const LONGEST_PATH: usize = 1000;
    let (symbols, element) = (&outline.symbols, object.innermost_element());
    let class = element.declared.class().filter(|_| element.text.len() < LONGEST_PATH)?;
    let mut all = Vec::new();
    for scope in symbols.with_bases(class, true) {
        for field in symbols[scope].fields.iter().map(|it| &symbols[*it]) {
            let text = format!("{}.{}", element.text, field.name);
            let member = Object { text, declared: field.declared.clone() };
            match member.declared.innermost() {
                _ if !field.is_public => return None,
                Some(Base::Class(inner)) if symbols[inner].name != "complex" => {
                    (member.declared.rank() == 0).then_some(())?;
                    all.extend(fields(outline, &member)?);
                }
                Some(_) => all.push(member),
                None => {}
            }
        }
    }
    Some(all)
}
