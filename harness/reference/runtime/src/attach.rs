//! Pointers inside device copies (sections 2.6.8 and 2.7.2).

use crate::memory;
use crate::session::Session;
use crate::sharing;
use crate::variable::{Data, POINTER_BYTES};
use accord_abi::watch::Event;
use accord_environment::Attachment;
use std::ops::Range;

impl Session<'_> {
    /// What to add to the addresses of some data to reach its device copy, if any of it has one.
    pub fn shift_of(&mut self, data: &Data) -> Option<u64> {
        let (table, hull) = (&self.runtime.devices[self.device].table, data.section.hull());
        // A section with no elements still says where to look.
        let named =
            table.overlapping(&(hull.start..hull.end.max(hull.start.saturating_add(1)))).last();
        let in_whole = || table.overlapping(data.whole.as_ref()?).last();
        // A pointer may lie before the section that was mapped through it, or just past its end.
        let may_be_outside = data.is_unbounded
            && data.origin != 0
            && !memory::is_on_device(data.origin)
            && !sharing::is_shared(data.origin);
        let through_it = || table.iter().find(|it| it.copy.origin == data.origin);
        let outside = || through_it().or_else(|| table.holding(&(data.origin - 1..data.origin)));
        named.or_else(in_whole).or_else(|| may_be_outside.then(outside)?).map(|it| it.copy.shift)
    }

    /// Where the device's copy of a pointer or a descriptor is.
    fn device_pointer(&mut self, pointer: &Range<u64>) -> Option<u64> {
        self.device().table.holding(pointer).map(|it| pointer.start.wrapping_add(it.copy.shift))
    }

    /// The attach action on the pointer that leads to `data`. Gives its address if its count rose.
    pub fn attach(&mut self, data: &Data) -> Option<u64> {
        let pointer = data.pointer.as_ref()?;
        let on_device = self.device_pointer(pointer)?;
        let needs_no_copy =
            data.origin == 0 || data.section.is_empty() || sharing::is_shared(data.origin);
        let shift =
            self.shift_of(data).filter(|_| data.origin != 0).or(needs_no_copy.then_some(0))?;
        // SAFETY: the pointer is present, so it is readable.
        let mut target = unsafe { memory::bytes(pointer) }.to_vec();
        target[..POINTER_BYTES as usize]
            .copy_from_slice(&data.origin.wrapping_add(shift).to_ne_bytes());
        if self.device().attachments.get(&pointer.start).is_none_or(|it| it.target != target) {
            self.watch(Event::Attach(on_device..on_device + target.len() as u64));
        }
        // SAFETY: its device copy has the same size.
        unsafe { memory::write(on_device, &target) };
        let attachments = &mut self.device().attachments;
        if data.origin == 0 {
            attachments.remove(&pointer.start);
            return None;
        }
        attachments
            .insert(pointer.start, Attachment::attach(attachments.get(&pointer.start), target));
        Some(pointer.start)
    }

    pub fn detach(&mut self, pointer: u64, finalize: bool) {
        let attachments = &mut self.device().attachments;
        if attachments.get_mut(&pointer).is_some_and(|it| it.detach(finalize))
            && let Some(attachment) = attachments.remove(&pointer)
        {
            let host = pointer..pointer + attachment.target.len() as u64;
            if let Some(on_device) = self.device_pointer(&host) {
                self.watch(Event::Attach(on_device..on_device + attachment.target.len() as u64));
                // SAFETY: the pointer is present.
                unsafe { memory::write(on_device, memory::bytes(&host)) };
            }
        }
    }

    /// Attaches each word of a present object that holds, on both sides, the host address of present data.
    /// That is how the pointers in a lambda are found, which no clause can name.
    pub fn attach_all_in(&mut self, object: &Range<u64>) -> Vec<u64> {
        let words = (object.start.next_multiple_of(POINTER_BYTES)..object.end)
            .step_by(POINTER_BYTES as usize);
        let attach = |address: u64| {
            let on_device = self.device_pointer(&(address..address + POINTER_BYTES))?;
            // SAFETY: the word is present.
            let (data, device_value) = unsafe { (Data::behind(address), memory::word(on_device)) };
            let leads_to_present = self.device().table.holding(&data.section.hull()).is_some();
            (leads_to_present && device_value == data.origin).then(|| self.attach(&data))?
        };
        words.filter_map(attach).collect()
    }
}
