//! Pointers inside the device copies of structs (sections 2.6.8 and 2.7.2).

use std::collections::BTreeSet;

use accord_environment::Attachment;
use accord_events::Direction;

use super::memory::{Place, Slot};
use super::table::Presence;
use super::{Contested, Model, Run, Stop};
use crate::program::Datum;
use crate::refusal::{invalid, require};

/// What a member holds on the device. One that was never written has no entry.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Pointer {
    /// A host address, bit for bit.
    Host(Option<Place>),
    /// Aimed at the copy of its target that lies in the store `copy`.
    Attached { attachment: Attachment<Place>, copy: usize },
    /// The specification leaves open whether it is still attached.
    Unsure,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Detach {
    Once,
    Finalize,
    /// At least once, and perhaps more often.
    Open,
}

impl Model {
    /// The device copy of a pointer member, if its struct is present.
    fn device_slot(&self, datum: &Datum) -> Run<Option<(Slot, Place)>> {
        let owner = self.owner(datum)?;
        let found = datum.pointer_member().zip(owner).and_then(|(member, owner)| {
            let Presence::Present(index) = self.presence(&owner) else { return None };
            let copy = self.table[index].copy.device.clone();
            Some((Slot::Member { store: copy.store, member: member.id }, copy))
        });
        Ok(found)
    }

    /// A runtime may map part of an absent struct to hold a member that a clause names. From then
    /// on it is open whether the struct is present, so only such clauses may name it.
    pub(super) fn check_struct(&mut self, datum: &Datum, maps_member: bool) -> Run<()> {
        let owner = self.owner(datum)?.filter(|_| datum.variable.is_struct());
        match owner {
            Some(owner) if maps_member && self.presence(&owner) == Presence::Absent => {
                let (now, member) = (self.now(), datum.leaf().id);
                let (step, members) =
                    self.half_mapped.entry(owner.store).or_insert((now, BTreeSet::new()));
                if *step == now {
                    members.insert(member);
                } else if self.is_fortran && !members.contains(&member) {
                    let what = "a second Fortran member that is mapped without its struct";
                    return Err(Stop::Open("attach.absent.no-op", what));
                }
            }
            Some(owner) if self.half_mapped.contains_key(&owner.store) => {
                return Err(Stop::Open(
                    "data.composite.shallow",
                    "a struct after a member was mapped without it",
                ));
            }
            _ => {}
        }
        Ok(())
    }

    /// The name of a Fortran member may cover its descriptor, which lies in the struct.
    pub(super) fn names_absent_descriptor(&self, datum: &Datum) -> Run<bool> {
        Ok(self.is_fortran
            && datum.pointer_member().is_some()
            && self.device_slot(datum)?.is_none())
    }

    pub(super) fn attach(&mut self, datum: &Datum) -> Run<()> {
        let Some((slot, owner)) = self.device_slot(datum)? else { return Ok(()) };
        let (Some(target), Some(named)) = (self.whole(datum)?, self.place(datum)?) else {
            self.cite("attach.null");
            self.pointers.insert(slot, Pointer::Host(None));
            return self.touch_for(Contested::Attachment, &owner, true, self.queue());
        };
        let copy = match self.presence(&named) {
            Presence::Present(index) => self.table[index].copy.device.store,
            Presence::Partly => return Err(Stop::Open("attach.first", "a partly present target")),
            Presence::Absent => {
                self.cite("attach.absent.no-op");
                return Ok(());
            }
        };
        let earlier = match self.pointers.get(&slot) {
            Some(Pointer::Unsure) => return Ok(()),
            Some(Pointer::Attached { attachment, copy: old_copy }) => {
                if attachment.target == target && *old_copy != copy {
                    return Err(Stop::Open("attach.repeat", "a target that was mapped anew"));
                }
                Some(attachment)
            }
            _ => None,
        };
        let attachment = Attachment::attach(earlier, target);
        let rule = if earlier.is_none() { "attach.first" } else { "attach.repeat" };
        self.cite(rule);
        self.pointers.insert(slot, Pointer::Attached { attachment, copy });
        self.touch_for(Contested::Attachment, &owner, true, self.queue())
    }

    pub(super) fn detach(&mut self, datum: &Datum, how: Detach) -> Run<()> {
        let Some((slot, owner)) = self.device_slot(datum)? else { return Ok(()) };
        let restored = Pointer::Host(self.address(self.slot(datum)));
        let Some(pointer) = self.pointers.get_mut(&slot) else { return Ok(()) };
        let is_detached = match pointer {
            Pointer::Host(_) => return Ok(()),
            Pointer::Attached { attachment, .. } => attachment.detach(how == Detach::Finalize),
            Pointer::Unsure => how == Detach::Finalize,
        };
        if is_detached {
            *pointer = restored;
        } else if how == Detach::Open {
            *pointer = Pointer::Unsure;
        }
        self.cite(if how == Detach::Finalize { "detach.finalize" } else { "detach.count" });
        self.touch_for(Contested::Attachment, &owner, true, self.queue())
    }

    /// Detaches every pointer in a struct that is about to be released.
    pub(super) fn detach_all(&mut self, datum: &Datum, device: &Place) {
        for member in Datum::leaves(&datum.variable).iter().filter(|_| datum.leaf().is_struct()) {
            let slot = Slot::Member { store: device.store, member: member.leaf().id };
            if let Some(Pointer::Attached { .. } | Pointer::Unsure) = self.pointers.get(&slot) {
                self.cite("detach.on-release");
                let address = self.address(self.slot(member));
                self.pointers.insert(slot, Pointer::Host(address));
            }
        }
    }

    /// Moves a struct's pointers along with it, bit for bit.
    pub(super) fn copy_pointers(
        &mut self,
        direction: Direction,
        datum: &Datum,
        host: &Place,
        device: &Place,
    ) -> Run<()> {
        for member in datum.leaf().members().iter().filter(|member| member.is_indirect()) {
            self.cite("data.composite.shallow");
            let slot = |place: &Place| Slot::Member { store: place.store, member: member.id };
            let address = Pointer::Host(self.address(slot(host)));
            let on_device = self.pointers.get(&slot(device));
            require!(
                matches!(on_device, None | Some(Pointer::Host(_))),
                "`{datum}` is copied while `{}` is attached, which is undefined",
                member.name
            );
            require!(
                direction == Direction::Upload || on_device == Some(&address),
                "downloading `{datum}` would spoil the host's pointer `{}`",
                member.name
            );
            self.pointers.insert(slot(device), address);
        }
        Ok(())
    }

    /// What device code reaches through a pointer member.
    pub(super) fn follow(&mut self, datum: &Datum) -> Run<Place> {
        let unattached = || invalid!("`{datum}` is used on the device, where it is not attached");
        let (slot, owner) = self.device_slot(datum)?.ok_or_else(unattached)?;
        self.touch(&owner, false, self.queue())?;
        let Some(Pointer::Attached { attachment, copy }) = self.pointers.get(&slot) else {
            return Err(unattached().into());
        };
        let device = self.device_copy(datum, &attachment.target.part(datum.hull()))?;
        require!(device.store == *copy, "`{datum}` is attached to a copy that has been released");
        Ok(device)
    }
}
