//! The calls of translated Fortran. They are subroutines, since gfortran merges equal calls of a pure function.

use super::FortranVariable;
use super::descriptor::{Descriptor, Triplet};
use crate::session::Session;
use crate::variable::{Layout, POINTER_BYTES, Variable};
use crate::watch;
use crate::{calls, memory, thread};
use accord_abi::watch::{Context, Event, LOCAL_HAS_VALUE, LOCAL_IS_ARRAY};
use accord_abi::{Construct, Form, Type};
use std::ffi::c_char;

#[unsafe(no_mangle)]
unsafe extern "C" fn accord_fortran_begin(frame: &mut i64, site: *const c_char) {
    // SAFETY: the translator passes a site.
    *frame = unsafe { calls::accord_begin(site) };
}

/// The value comes in an array, whose constructor converts any kind of integer or logical.
#[unsafe(no_mangle)]
extern "C" fn accord_fortran_value(index: i32, value: &i64) {
    calls::accord_value(index, *value);
}

#[unsafe(no_mangle)]
extern "C" fn accord_fortran_condition(index: i32, value: &i64) {
    calls::accord_value(index, *value);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn accord_describe_(
    index: i32,
    form: i32,
    element: i32,
    argument: u64,
    value: u64,
) {
    // SAFETY: the translator's interface for this call fits the form.
    let fortran = unsafe { FortranVariable::new(Form::from_code(form), argument, value) };
    let layout = Layout {
        bytes: fortran.element_bytes(),
        element: Type::from_code(element),
        is_array: fortran.is_array(),
    };
    thread::current()
        .tell(index, Variable { layout, fortran: Some(fortran), ..Variable::default() });
}

/// For a scalar `c_ptr`, which comes with no descriptor.
#[unsafe(no_mangle)]
unsafe extern "C" fn accord_describe_address_(index: i32, address: u64) {
    let descriptor = Descriptor::scalar(address, POINTER_BYTES);
    let mut room = [0_u64; 8];
    let (argument, form) = (room.as_mut_ptr() as u64, Form::default().code());
    // SAFETY: a descriptor of rank 0 fits in the room, and is what this form says.
    unsafe {
        descriptor.write(argument, address);
        accord_describe_(index, form, Type::Composite as i32, argument, 0);
    }
}

/// As `accord_within`. The parent is told of as the variable with the same index, just before its member.
#[unsafe(no_mangle)]
extern "C" fn accord_fortran_parent() {
    if let Some(frame) = thread::current().top() {
        frame.next_parent =
            frame.latest().and_then(|it| it.fortran.as_ref()).map(|it| it.data().section.hull());
    }
}

/// The size of the string that was told of last. If that is not allocated, `bytes` may be any number.
#[unsafe(no_mangle)]
extern "C" fn accord_fortran_string_bytes(bytes: u64) {
    if let Some(Variable { layout, fortran: Some(fortran), .. }) = thread::current().latest() {
        fortran.set_element_bytes(bytes);
        layout.bytes = fortran.element_bytes();
    }
}

#[unsafe(no_mangle)]
extern "C" fn accord_fortran_triplet(triplet: &Triplet) {
    if let Some(fortran) = thread::current().latest().and_then(|it| it.fortran.as_mut()) {
        fortran.triplets.push(*triplet);
    }
}

/// `member` is a scalar or an array of a derived type that is reduced.
#[unsafe(no_mangle)]
unsafe extern "C" fn accord_fortran_field_(element: i32, member: u64) {
    // SAFETY: it is passed as an array of assumed rank.
    let hull = unsafe { Descriptor::read(member, None) }.section(&[]).hull();
    calls::accord_field(hull.start, memory::length(&hull), element);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn accord_rebind_(index: i32, pointer: u64) {
    let Some(told) = thread::current().top().and_then(|it| it.told(index)) else {
        // SAFETY: any pointer starts with its address, and is null if that is.
        return unsafe { memory::write(pointer, &0_u64.to_ne_bytes()) };
    };
    if let Some(fortran) = &told.variable.fortran {
        // SAFETY: the translator declares the pointer like the variable.
        unsafe { fortran.aim(pointer, told.bound) };
    }
}

/// For a pointer to strings of deferred length.
#[unsafe(no_mangle)]
unsafe extern "C" fn accord_rebind_text_(index: i32, kind: i32, pointer: u64, length: &mut u64) {
    let told = thread::current().top().and_then(|it| it.told(index));
    *length = told.map_or(0, |it| it.variable.layout.bytes / kind as u64);
    // SAFETY: as above.
    unsafe { accord_rebind_(index, pointer) };
}

#[unsafe(no_mangle)]
extern "C" fn accord_fortran_next_gang(frame: i64, has_next: &mut bool) {
    *has_next = calls::accord_next_gang(frame) != 0;
}

#[unsafe(no_mangle)]
extern "C" fn accord_fortran_iteration(frame: i64, is_ours: &mut bool) {
    *is_ours = calls::accord_iteration(frame) != 0;
}

/// Follows a `deallocate` in a data region.
#[unsafe(no_mangle)]
extern "C" fn accord_fortran_deallocated() {
    if !thread::current().is_on_device {
        Session::run(None, |session| session.follow_globals_if_any());
    }
}

/// Ends the innermost data region, which keeps no frame in a variable.
#[unsafe(no_mangle)]
extern "C" fn accord_fortran_leave() {
    let thread = thread::current();
    let is_region = |it: &crate::frame::Frame| {
        matches!(it.site.construct, Construct::Data | Construct::Declare)
    };
    thread.frames.iter().rposition(is_region).into_iter().for_each(|at| thread.end(at));
}

#[unsafe(no_mangle)]
extern "C" fn accord_fortran_on_device(is_on_device: &mut bool) {
    *is_on_device = calls::accord_on_device() != 0;
}

/// Narrows the bounds of a `do` loop to this gang's share.
#[unsafe(no_mangle)]
extern "C" fn accord_fortran_share(bounds: &mut Triplet) {
    let [lower, upper, step] = bounds.map(i128::from);
    let (count, mut first) = ((upper - lower + step).checked_div(step).unwrap_or(0).max(0), 0);
    let taken = calls::accord_share(count as i64, &mut first);
    let start = lower + i128::from(first) * step;
    *bounds = match taken {
        0 => [step.signum(), 0, step],
        _ => [start, start + i128::from(taken - 1) * step, step],
    }
    .map(|it| it as i64);
}

/// As `accord_local`, for a variable that may have a value.
#[unsafe(no_mangle)]
unsafe extern "C" fn accord_fortran_local_(variable: u64, name: *const u8, length: usize) {
    if watch::checker().is_some() {
        // SAFETY: the translator passes an array of assumed rank, and a string constant.
        let (descriptor, name) = unsafe {
            (
                super::descriptor::Descriptor::read(variable, None),
                std::slice::from_raw_parts(name, length),
            )
        };
        let flags =
            LOCAL_HAS_VALUE | if descriptor.dimensions.is_empty() { 0 } else { LOCAL_IS_ARRAY };
        let (name, addresses) =
            (str::from_utf8(name).unwrap_or_default(), descriptor.section(&[]).hull());
        watch::tell(&Context::default(), Event::Local { name, addresses, flags });
    }
}
