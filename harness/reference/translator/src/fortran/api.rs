//! The `openacc` module and `openacc_lib.h`. Both hold only constants and interfaces to the runtime.

use accord_abi::{ASYNC_NOVAL, OPENACC_VERSION, device_type};
use std::fmt::Write;

const CONSTANTS: [(&str, i32); 21] = [
    ("openacc_version", OPENACC_VERSION),
    ("acc_device_kind", 4),
    ("acc_device_property_kind", 4),
    ("acc_device_property", 4),
    ("acc_handle_kind", 4),
    ("acc_device_current", device_type::CURRENT),
    ("acc_device_none", device_type::NONE),
    ("acc_device_default", device_type::DEFAULT),
    ("acc_device_host", device_type::HOST),
    ("acc_device_not_host", device_type::NOT_HOST),
    ("acc_device_nvidia", device_type::NVIDIA),
    ("acc_device_radeon", device_type::RADEON),
    ("acc_property_memory", 1),
    ("acc_property_free_memory", 2),
    ("acc_property_shared_memory_support", 3),
    ("acc_property_name", 0x10001),
    ("acc_property_vendor", 0x10002),
    ("acc_property_driver", 0x10003),
    ("acc_async_noval", ASYNC_NOVAL),
    ("acc_async_sync", -2),
    ("acc_async_default", -3),
];

const INTEGER: &str = "integer(4)";
const LOGICAL: &str = "logical(4)";
const POINTER: &str = "type(c_ptr)";

/// Those that are C's routines: the name, the result's type, and the arguments. An argument's name decides its type,
/// unless it starts with `*` for data of any type or `&` for a C pointer.
const BOUND_TO_C: [(&str, &str, &str); 43] = [
    ("get_num_devices", INTEGER, "dev_type"),
    ("set_device_type", "", "dev_type"),
    ("get_device_type", INTEGER, ""),
    ("set_device_num", "", "dev_num dev_type"),
    ("get_device_num", INTEGER, "dev_type"),
    ("get_property", "integer(8)", "dev_num dev_type property"),
    ("init", "", "dev_type"),
    ("init_device", "", "dev_num dev_type"),
    ("shutdown", "", "dev_type"),
    ("shutdown_device", "", "dev_num dev_type"),
    ("on_device", LOGICAL, "dev_type"),
    ("async_test", LOGICAL, "wait_arg"),
    ("async_test_device", LOGICAL, "wait_arg dev_num"),
    ("async_test_all", LOGICAL, ""),
    ("async_test_all_device", LOGICAL, "dev_num"),
    ("wait", "", "wait_arg"),
    ("wait_device", "", "wait_arg dev_num"),
    ("wait_async", "", "wait_arg async_arg"),
    ("wait_device_async", "", "wait_arg async_arg dev_num"),
    ("wait_all", "", ""),
    ("wait_all_device", "", "dev_num"),
    ("wait_all_async", "", "async_arg"),
    ("wait_all_device_async", "", "async_arg dev_num"),
    ("wait_any", INTEGER, "count *wait_arg"),
    ("wait_any_device", INTEGER, "count *wait_arg dev_num"),
    ("async_wait", "", "wait_arg"),
    ("async_wait_all", "", ""),
    ("get_default_async", INTEGER, ""),
    ("set_default_async", "", "async_arg"),
    ("malloc", POINTER, "bytes"),
    ("free", "", "&data_dev"),
    ("map_data", "", "*data_arg &data_dev bytes"),
    ("unmap_data", "", "*data_arg"),
    ("deviceptr", POINTER, "*data_arg"),
    ("hostptr", POINTER, "&data_dev"),
    ("memcpy_to_device", "", "&data_dev_dest *data_host_src bytes"),
    ("memcpy_to_device_async", "", "&data_dev_dest *data_host_src bytes async_arg"),
    ("memcpy_from_device", "", "*data_host_dest &data_dev_src bytes"),
    ("memcpy_from_device_async", "", "*data_host_dest &data_dev_src bytes async_arg"),
    ("memcpy_device", "", "&data_dev_dest &data_dev_src bytes"),
    ("memcpy_device_async", "", "&data_dev_dest &data_dev_src bytes async_arg"),
    ("memcpy_d2d", "", "*data_arg_dest *data_arg_src bytes dev_num_dest dev_num_src"),
    (
        "memcpy_d2d_async",
        "",
        "*data_arg_dest *data_arg_src bytes dev_num_dest dev_num_src async_arg_src",
    ),
];

/// Those that take an array by its descriptor, with or without a size. Each also has an `_async` form.
const ON_ARRAYS: [&str; 8] = [
    "copyin",
    "create",
    "copyout",
    "copyout_finalize",
    "delete",
    "delete_finalize",
    "update_device",
    "update_self",
];
const OLD_NAMES: [(&str, &str); 4] = [
    ("pcopyin", "copyin"),
    ("present_or_copyin", "copyin"),
    ("pcreate", "create"),
    ("present_or_create", "create"),
];

/// An interface body. Each argument has its name and its declaration.
fn body(name: &str, result: &str, arguments: &[(&str, String)], binding: &str) -> Vec<String> {
    let names: Vec<_> = arguments.iter().map(|it| it.0).collect();
    let keyword = if result.is_empty() { "subroutine" } else { "function" };
    let pure = if name == "accord_c_on_device" { "pure " } else { "" };
    let mut lines = vec![
        format!("{pure}{keyword} {name}({}) {binding}", names.join(", ")),
        "use iso_c_binding".into(),
    ];
    lines.extend((!result.is_empty()).then(|| format!("{result} :: {name}")));
    for (argument, declaration) in arguments {
        lines.extend(
            declaration
                .contains("dimension(*)")
                .then(|| format!("!GCC$ attributes no_arg_check :: {argument}")),
        );
        lines.push(format!("{declaration} :: {argument}"));
    }
    lines.push(format!("end {keyword}"));
    lines
}

fn generic(name: &str, bodies: impl Iterator<Item = Vec<String>>) -> Vec<String> {
    [format!("interface acc_{name}")]
        .into_iter()
        .chain(bodies.flatten())
        .chain(["end interface".into()])
        .collect()
}

/// Every way to give so many integers a kind of 4 or 8. A program's default kind may be either.
fn kinds(count: usize) -> impl Iterator<Item = Vec<u8>> {
    (0..1 << count).map(move |bits| (0..count).map(|at| 4 << (bits >> at & 1)).collect())
}

fn suffix(kinds: &[u8]) -> String {
    kinds.iter().map(|it| format!("_{it}")).collect()
}

/// C's routine reads the lower half of a number that is too wide. A size that is too narrow needs a routine of its own.
fn bound_to_c((name, result, arguments): (&str, &str, &str)) -> Vec<String> {
    let is_number = |argument: &&str| {
        !argument.starts_with(['*', '&']) && !matches!(*argument, "dev_type" | "property")
    };
    let numbers: Vec<_> = arguments.split_whitespace().filter(is_number).collect();
    let specific = |kinds: Vec<u8>| {
        let kind =
            |argument: &str| numbers.iter().position(|it| *it == argument).map(|at| kinds[at]);
        let declared = arguments.split_whitespace().map(|argument| match argument.split_at(1) {
            ("*", name) => (name, "type(*), dimension(*), target".into()),
            ("&", name) => (name, format!("{POINTER}, value")),
            _ => (argument, format!("integer({}), value", kind(argument).unwrap_or(4))),
        });
        let is_own = name.starts_with("wait_any") || kind("bytes") == Some(4);
        let binding =
            format!("bind(c, name='{}_{name}')", if is_own { "accord_fortran" } else { "acc" });
        body(
            &format!("accord_c_{name}{}", suffix(&kinds)),
            result,
            &Vec::from_iter(declared),
            &binding,
        )
    };
    generic(name, kinds(numbers.len()).map(specific))
}

fn on_array(name: &str, result: &str, queue_kinds: &[u8]) -> Vec<String> {
    let specific = |(size, queue): (u8, Option<u8>)| {
        let mut arguments = vec![("data_arg", "type(*), dimension(..), target".to_owned())];
        arguments.extend((size > 0).then(|| ("bytes", format!("integer({size}), value"))));
        arguments.extend(queue.map(|kind| ("async_arg", format!("integer({kind}), value"))));
        body(&format!("accord_{name}_{size}{}", suffix(queue.as_slice())), result, &arguments, "")
    };
    let queues =
        || queue_kinds.iter().copied().map(Some).chain(queue_kinds.is_empty().then_some(None));
    generic(
        name,
        [0, 4, 8].into_iter().flat_map(|size| queues().map(move |it| (size, it))).map(specific),
    )
}

fn constants() -> Vec<String> {
    CONSTANTS
        .iter()
        .map(|(name, value)| format!("integer(4), parameter :: {name} = {value}"))
        .collect()
}

fn interfaces() -> Vec<String> {
    let mut lines: Vec<_> = BOUND_TO_C.into_iter().flat_map(bound_to_c).collect();
    for name in ON_ARRAYS {
        lines.extend(on_array(name, "", &[]));
        lines.extend(on_array(&format!("{name}_async"), "", &[4, 8]));
    }
    for (old, new) in OLD_NAMES {
        lines.extend(generic(
            old,
            [vec![format!("procedure accord_{new}_0, accord_{new}_4, accord_{new}_8")]].into_iter(),
        ));
    }
    lines.extend(on_array("is_present", LOGICAL, &[]));
    let property_string = |kind: u8| {
        let [device_type, property] =
            ["dev_type", "property"].map(|it| (it, format!("{INTEGER}, value")));
        let number = ("dev_num", format!("integer({kind}), value"));
        let arguments = [number, device_type, property, ("string", "character(*)".into())];
        body(&format!("accord_property_string_{kind}"), "", &arguments, "")
    };
    lines.extend(generic("get_property_string", [4, 8].into_iter().map(property_string)));
    // The translator turns their calls into directives, which can find a pointer of any type.
    for name in ["attach", "detach", "detach_finalize"] {
        lines.push(format!("external acc_{name}, acc_{name}_async"));
    }
    lines
}

/// The source of the modules `openacc_kinds`, `openacc` and `accel_lib`, in free form with long lines.
pub fn openacc_modules() -> String {
    let device_pointers = "use iso_c_binding, only: c_devptr => c_ptr, c_devloc => c_loc, c_null_devptr => c_null_ptr";
    let (constants, interfaces) = (constants().join("\n"), interfaces().join("\n"));
    format!(
        "module openacc_kinds\n{constants}\nend module\nmodule openacc\nuse openacc_kinds\n{device_pointers}\n{interfaces}\n\
         end module\nmodule accel_lib\nuse openacc\nend module\n"
    )
}

/// The text of `openacc_lib.h`, which is right in both source forms.
pub fn openacc_include_file() -> String {
    let mut text = String::new();
    for line in constants().into_iter().chain(interfaces()) {
        if line.starts_with('!') {
            _ = writeln!(text, "{line}");
            continue;
        }
        // An `&` in column 73 continues free form, and one in column 6 fixed form.
        let pieces: Vec<_> = line.as_bytes().chunks(66).map(String::from_utf8_lossy).collect();
        _ = writeln!(text, "      {}", pieces.join("&\n     &"));
    }
    text
}
