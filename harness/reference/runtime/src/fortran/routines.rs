//! The runtime routines that take a descriptor or a string. The `openacc` module binds the others to C's.

use super::descriptor::Descriptor;
use crate::error::Error;
use crate::queues::ASYNC_SYNC;
use crate::routines::data::{for_each_operation, is_present, perform, span};
use crate::routines::{devices, export};
use crate::session::fail;
use crate::variable::Data;
use accord_abi::watch::Shape;
use accord_events::ErrorClass;

/// An argument of any rank.
#[repr(transparent)]
#[derive(Clone, Copy)]
struct Argument(u64);

impl Argument {
    fn whole(self) -> Data {
        // SAFETY: the module's interfaces pass a descriptor.
        let descriptor = unsafe { Descriptor::read(self.0, None) };
        let section =
            if descriptor.base() == 0 { Default::default() } else { descriptor.section(&[]) };
        let shape = Shape { is_fortran: true, ..Shape::default() };
        Data { section, origin: descriptor.base(), shape, ..Data::default() }
    }

    fn first(self, bytes: impl Into<i64>) -> Data {
        let Data { origin, shape, .. } = self.whole();
        Data { shape, ..span(origin, size(bytes)) }
    }
}

fn size(bytes: impl Into<i64>) -> u64 {
    u64::try_from(bytes.into()).unwrap_or_else(|_| {
        let why = "a routine was given a negative number of bytes";
        fail(Error::new(ErrorClass::InvalidArgument, why), None)
    })
}

/// The forms with no size, and with a size of either kind. The name ends with the kind of the queue, if there is one.
macro_rules! export_forms {
    ($name:literal $suffix:literal $kind:literal, |$data:ident $(, $queue:ident)?| -> $result:ty $body:block) => {
        export!("accord_" $name $suffix "_0_" $kind, fn(argument: Argument $(, $queue: i32)?) -> $result {
            let $data = argument.whole();
            $body
        });
        export!("accord_" $name $suffix "_4_" $kind, fn(argument: Argument, bytes: i32 $(, $queue: i32)?) -> $result {
            let $data = argument.first(bytes);
            $body
        });
        export!("accord_" $name $suffix "_8_" $kind, fn(argument: Argument, bytes: i64 $(, $queue: i32)?) -> $result {
            let $data = argument.first(bytes);
            $body
        });
    };
}

macro_rules! export_operation {
    ($name:literal, $operation:expr) => {
        export_forms!($name "" "", |data| -> u64 { perform($operation, data, ASYNC_SYNC) });
        export_forms!($name "_async" "4_", |data, queue| -> u64 { perform($operation, data, queue) });
        export_forms!($name "_async" "8_", |data, queue| -> u64 { perform($operation, data, queue) });
    };
}
const _: () = {
    for_each_operation!(export_operation);
};
export_forms!("is_present" "" "", |data| -> i32 { is_present(data).into() });

/// C's routines for a size of 4 bytes, whose upper half would be undefined.
macro_rules! export_narrow {
    ($($name:literal => $routine:ident($($before:ident),*; $($after:ident),*) $(-> $result:ty)?;)*) => {$(
        export!("accord_fortran_" $name, fn($($before: u64,)* bytes: i32 $(, $after: i32)*) $(-> $result)? {
            unsafe extern "C" {
                fn $routine($($before: u64,)* bytes: u64 $(, $after: i32)*) $(-> $result)?;
            }
            // SAFETY: the program's own arguments are passed on.
            unsafe { $routine($($before,)* size(bytes) $(, $after)*) }
        });
    )*};
}
export_narrow! {
    "malloc" => acc_malloc(;) -> u64;
    "map_data" => acc_map_data(host, device;);
    "memcpy_to_device" => acc_memcpy_to_device(to, from;);
    "memcpy_to_device_async" => acc_memcpy_to_device_async(to, from; queue);
    "memcpy_from_device" => acc_memcpy_from_device(to, from;);
    "memcpy_from_device_async" => acc_memcpy_from_device_async(to, from; queue);
    "memcpy_device" => acc_memcpy_device(to, from;);
    "memcpy_device_async" => acc_memcpy_device_async(to, from; queue);
    "memcpy_d2d" => acc_memcpy_d2d(to, from; to_device, from_device);
    "memcpy_d2d_async" => acc_memcpy_d2d_async(to, from; to_device, from_device, queue);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn accord_property_string_8_(
    number: i64,
    given: i32,
    wanted: i32,
    text: *mut u8,
    length: usize,
) {
    // SAFETY: the arguments are the same.
    unsafe { accord_property_string_4_(number as i32, given, wanted, text, length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn accord_property_string_4_(
    number: i32,
    given: i32,
    wanted: i32,
    text: *mut u8,
    length: usize,
) {
    let value = devices::property_text(number, given, wanted).unwrap_or_default().to_bytes();
    // SAFETY: gfortran passes a string with its length.
    let text = unsafe { std::slice::from_raw_parts_mut(text, length) };
    text.iter_mut()
        .zip(value.iter().chain(std::iter::repeat(&b' ')))
        .for_each(|(to, from)| *to = *from);
}
