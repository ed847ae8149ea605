use super::translate;
use accord_abi::{Role, Site};
use accord_syntax::{Dialect, Tree};

fn translated(source: &str, dialect: Dialect) -> Result<String, String> {
    match translate(&Tree::parse(source, dialect), "a") {
        Ok(translation) => Ok(String::from_utf8_lossy(&translation.source).into_owned()),
        Err(all) => Err(all.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")),
    }
}

fn sites(source: &str, dialect: Dialect) -> Vec<Site> {
    let text = translated(source, dialect).unwrap();
    let constants = text.split("accord_begin(\"").skip(1).filter_map(|it| it.split("\");").next());
    constants.map(|it| Site::decode(it.replace("\\\"", "\"").as_bytes()).unwrap()).collect()
}

/// The variables of a `serial` construct around `code`, in a function after `before`.
fn exposed(before: &str, code: &str, dialect: Dialect) -> String {
    let source =
        format!("{before}\nvoid f(int a, int b, int *p) {{\n#pragma acc serial\n{{ {code} }}\n}}");
    let sites = sites(&source, dialect);
    let serial = sites.iter().find(|it| it.construct.is_compute()).unwrap();
    serial.variables.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn only_the_variables_that_are_evaluated_from_outside_are_exposed_in_c() {
    for (before, code, wanted) in [
        ("", "p[0] = sizeof a + sizeof(b);", "p"),
        ("", "p[0] = sizeof(int) * a;", "p a"),
        ("", "a * b;", "a b"),
        ("typedef int t;", "t *a = p; a = 0;", "p"),
        ("typedef int t;", "t (*a)[b];", "b"),
        ("void g(int);", "g(a);", "a"),
        ("struct s { int a; } g;", "g.a = (&g)->a;", "g"),
        ("struct s { int a; };", "struct s t = {.a = b};", "b"),
        ("enum { e };", "{ int a = e; } a = 1;", "a"),
        ("", "for (int a = 0; a < b; a++) {} ", "b"),
        ("", "a: goto a;", ""),
        ("", "switch (a) { case 1: b = a ? *p : 0; }", "a b p"),
        ("", "int c = ({ int a = b; a; }), d[2] = {c, *p};", "b p"),
        ("const int n = 4; int *const q;", "*q = n;", "q"),
        ("", "\n#pragma acc loop private(b)\nfor (a = 0; a < 4; a++) b = a;", ""),
        ("", "\n#pragma acc loop private(b)\nfor (a = 0; a < 4; a++) b = a;\nb = 1;", "b"),
        ("", "\n#pragma acc loop private(p[0:b])\nfor (a = 0; a < 4; a++) {}", "p b"),
    ] {
        assert_eq!(exposed(before, code, Dialect::C), wanted, "{code}");
    }
}

#[test]
fn cpp_tells_variables_from_types_templates_and_functions() {
    let vector =
        "template <class T, int N = (1 > 0)> struct V { V(T); T m; static T s; typedef T t; };";
    for (before, code, wanted) in [
        (vector, "V<V<int>> v(a), w{b};", "a b"),
        (vector, "V<int>::t a = V<int>::s + V<char>::s;", "V<int>::s V<char>::s"),
        (vector, "V<int>(a).m;", "a"),
        ("", "int(a) + b;", "a b"),
        ("", "bool c = a < b && *p > (a);", "a b p"),
        ("namespace n { int a; }", "n::a = 1;", "n::a"),
        ("namespace n { int g; } using namespace n;", "g = ::n::g;", "g"),
        ("int g; enum class E { g };", "g = (int)E::g;", "g"),
        ("", "auto g = [a](int b) { return a + b; };", "a"),
        ("", "auto g = [a = b] { return a; };", "b"),
        ("", "auto q = new int *[a]{p};", "a p"),
        ("int g[2];", "for (int g : g) g++;", "g"),
        ("int g[2];", "auto &[a, b] = g; a = b;", "g"),
        ("", "try {} catch (int a) { a = b; }", "b"),
    ] {
        assert_eq!(exposed(before, code, Dialect::Cpp), wanted, "{code}");
    }
}

#[test]
fn a_const_is_left_alone_only_if_its_value_may_be_needed_while_compiling() {
    let source = "void f(int a) { const int b = 2, c = 2 * b, d = a;\n#pragma acc serial\n{ int e[c] = {b, d}; } }";
    let names: Vec<_> =
        sites(source, Dialect::Cpp).remove(0).variables.into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["d"]);
}

#[test]
fn a_visible_clause_counts_only_for_the_variable_that_it_names() {
    let roles = |inner: &str| {
        let source = format!(
            "void f(int a) {{\n#pragma acc data copy(a)\n{{ {inner}\n#pragma acc serial\na++; }} }}"
        );
        sites(&source, Dialect::C)[1].variables[0].role
    };
    assert_eq!((roles(""), roles("int a;")), (Role::Visible, Role::Implicit));
}

#[test]
fn only_functions_that_device_code_reaches_look_their_globals_up() {
    let source = "int g;\nint inner(void) { return g; }\nint outer(void) { return inner(); }\n\
                  int host(void) { return g; }\nvoid f(void) {\n#pragma acc serial\nouter();\n}";
    let functions: Vec<_> = sites(source, Dialect::C).into_iter().map(|it| it.function).collect();
    assert_eq!(functions, ["inner", "f"]);
}

#[test]
fn every_line_stays_where_it_was() {
    let source = "void f(int *p, int n) {\n#pragma acc parallel loop \\\n copy(p[0:n])\nfor (int i =\n# 9 \"a\"\n0;\n\
                  i < n;\ni++)\np[i] = 12345;\n}\n";
    let line_of = |text: &str, word| text.lines().position(|it| it.contains(word));
    let text = translated(source, Dialect::C).unwrap();
    for word in ["# 9", "i++", "12345"] {
        assert_eq!(line_of(&text, word), line_of(source, word), "{word}");
    }
}

#[test]
fn what_is_invalid_or_not_understood_is_named_with_its_line() {
    for (code, wanted) in [
        (
            "#pragma acc serial\nnowhere = 1;",
            "a:3: sorry: accord's reference cannot translate `nowhere`",
        ),
        ("#pragma acc update self(nowhere)", "a:2: error: `nowhere` names no variable"),
        ("#pragma acc update self(p[:])", "a:2: error: `p[:]` needs a length"),
        ("#pragma acc update self(s[0:2].x)", "a:2: error: `s[0:2].x` is a member of a section"),
        ("#pragma acc enter data attach(a)", "a:2: error: `a` is no pointer"),
        ("#pragma acc serial default(none)\na++;", "a:2: error: `a` needs a clause"),
        ("#pragma acc serial\nreturn;", "a:3: error: a program must not branch out of"),
        (
            "goto in;\n#pragma acc data copy(a)\nin: a++;",
            "a:2: error: a program must not branch into",
        ),
        ("if (a)\n#pragma acc wait\na++;", "a:3: error: `wait` cannot be all"),
        ("#pragma acc parallel loop\nwhile (a) {}", "a:2: error: a `for` loop must follow"),
        ("#pragma acc atomic\nf(a, p);", "a:2: error: this statement has none of the forms"),
        ("#pragma acc routine(a) seq", "a:2: error: `routine` must come just before a function"),
    ] {
        let source = format!("struct {{ int x; }} s[2]; void f(int a, int *p) {{\n{code}\n}}");
        let said = translated(&source, Dialect::C).unwrap_err();
        assert!(said.starts_with(wanted), "{said}");
    }
}

#[test]
fn a_static_member_of_an_unknown_class_is_refused() {
    for name in ["T::count", "t.count"] {
        let source = format!(
            "struct S {{ static int count; }}; template <class T> void f(T t) {{\n#pragma acc serial\n{name}++;\n}}"
        );
        assert!(translated(&source, Dialect::Cpp).unwrap_err().contains("write `Class::count`"));
    }
}

#[test]
fn deep_nesting_is_refused() {
    let source = format!(
        "void f(int a) {{\n#pragma acc serial\n{}a{};}}",
        "(".repeat(5000),
        ")".repeat(5000)
    );
    assert!(translated(&source, Dialect::C).unwrap_err().contains("nested this deeply"));
}

#[test]
fn no_word_that_is_left_out_of_a_program_causes_a_panic() {
    let source = "namespace n { template < class T , int N > struct B : A < T > { using A < T > :: x ; B ( ) : y { 1 } { } \
        int y ; void m ( int a [ N ] ) { \n#pragma acc data copy ( this -> y , a [ : ] ) if ( y ) \n { \
        \n#pragma acc parallel loop collapse ( 2 ) reduction ( + : y ) \n for ( y = 0 ; y < N ; y = y + 1 ) \
        for ( auto & [ b , c ] : x ) { \n#pragma acc atomic \n a [ y ] += [ & ] ( int d ) { return new int [ d ] ; } ( b ) ; } } } } ; \
        int g ; \n#pragma acc declare create ( g ) \n \n#pragma acc routine seq bind ( h ) \n int f ( ) { do f ( ) ; while ( g ) ; } }";
    let words: Vec<_> = source.split(' ').collect();
    assert!(translated(source, Dialect::Cpp).is_ok());
    for (at, dialect) in (0..words.len()).flat_map(|at| [(at, Dialect::C), (at, Dialect::Cpp)]) {
        _ = translated(&words[..at].join(" "), dialect);
        _ = translated(&[&words[..at], &words[at + 1..]].concat().join(" "), dialect);
    }
}
