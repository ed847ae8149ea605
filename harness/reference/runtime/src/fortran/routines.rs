//! The runtime routines that take a descriptor or a string. The `openacc` module binds the others to C's.

use super::descriptor::Descriptor;
use crate::error::Error;
use crate::queues::ASYNC_SYNC;
use crate::routines::data::{for_each_operation, is_present, perform, span};
use crate::routines::{devices, export};
use crate::session::fail;
use crate::variable::Data;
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
        Data { section, origin: descriptor.base(), ..Data::default() }
    }

    fn first(self, bytes: impl Into<i64>) -> Data {
        let negative = |_| {
            fail(
                Error::new(
                    ErrorClass::InvalidArgument,
                    "a routine was given a negative number of bytes",
                ),
                None,
            )
        };
        span(self.whole().origin, u64::try_from(bytes.into()).unwrap_or_else(negative))
    }
}

/// The forms with no size, and with a size of either kind.
macro_rules! export_forms {
    ($name:literal $suffix:literal, |$data:ident $(, $queue:ident)?| -> $result:ty $body:block) => {
        export!("accord_" $name $suffix "_0_", fn(argument: Argument $(, $queue: i32)?) -> $result {
            let $data = argument.whole();
            $body
        });
        export!("accord_" $name $suffix "_4_", fn(argument: Argument, bytes: i32 $(, $queue: i32)?) -> $result {
            let $data = argument.first(bytes);
            $body
        });
        export!("accord_" $name $suffix "_8_", fn(argument: Argument, bytes: i64 $(, $queue: i32)?) -> $result {
            let $data = argument.first(bytes);
            $body
        });
    };
}

macro_rules! export_operation {
    ($name:literal, $operation:expr) => {
        export_forms!($name "", |data| -> u64 { perform($operation, data, ASYNC_SYNC) });
        export_forms!($name "_async", |data, queue| -> u64 { perform($operation, data, queue) });
    };
}
const _: () = {
    for_each_operation!(export_operation);
};
export_forms!("is_present" "", |data| -> i32 { is_present(data).into() });

#[unsafe(no_mangle)]
unsafe extern "C" fn accord_property_string_(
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
