//! What copies do to the state of both sides. A copy of a bad value is no mistake, but is as bad.

use crate::block::{BlockRef, flag};
use crate::checker::Checker;
use crate::chunks::{bytes, overlap, pieces, shifted};
use crate::host;
use crate::mappings::Mapping;
use crate::places::Place;
use crate::report::{Cause, Use};
use accord_events::Direction;
use accord_records::{Accessor, Problem};
use std::ops::Range;
use std::rc::Rc;

/// One cause serves all the bytes of a copy that it fits.
#[derive(Default)]
struct Causes(Vec<Rc<Cause>>);

impl Causes {
    fn get(&mut self, problem: Problem, make: impl FnOnce() -> Cause) -> Rc<Cause> {
        let at = self.0.iter().position(|it| it.problem == problem).unwrap_or_else(|| {
            self.0.push(Rc::new(make()));
            self.0.len() - 1
        });
        self.0[at].clone()
    }
}

/// Whether the byte at a host address differs from its device copy.
fn differs(address: u64, shift: u64) -> bool {
    let own = address..address + 1;
    bytes(&own) != bytes(&shifted(&own, shift))
}

impl Checker {
    pub fn copy(
        &mut self,
        direction: Direction,
        host: &Range<u64>,
        shift: u64,
        is_implicit: bool,
        at: Place,
    ) {
        let (device, by, is_upload) =
            (shifted(host, shift), Accessor::Copy(direction), direction == Direction::Upload);
        let Some(block) = self.block_at(device.start) else { return };
        let mapping = self.mapping_near(device.start).filter(|it| it.shift == shift).cloned();
        let name = mapping.as_ref().map_or("", |it| it.name);
        if !block.get().holds(&device) {
            return self.report(&Cause::new(Problem::SectionTooLarge, name), Use::at(at));
        }
        // Compilers pass such a scalar by value, and leave out the download of what no kernel wrote.
        let is_owed = !is_implicit
            || if is_upload {
                !block.get().is_privatisable
            } else {
                block.get().any(&device) & flag::DIRTY != 0
            };
        if is_owed && mapping.as_ref().is_none_or(|it| !it.is_broken) {
            self.use_host(host, by, !is_upload, name, at);
        }
        let (mut causes, is_twin) = (Causes::default(), mapping.is_some());
        let base = mapping
            .as_ref()
            .map_or(Cause::new(Problem::StaleDevice, ""), |it| it.cause(Problem::StaleDevice));
        let base = Cause { related: at, ..base };
        if mapping.as_ref().is_some_and(|it| it.is_broken) {
            return block.get().flags(&device).fill(flag::MAPPED);
        }
        self.refresh(host);
        for piece in pieces(host) {
            match direction {
                Direction::Upload => self.upload(block, &piece, shift, is_twin, &base, &mut causes),
                Direction::Download => {
                    self.download(block, &piece, shift, is_twin, &base, &mut causes)
                }
            }
        }
        if self.is_strict && is_upload {
            crate::undefined::taint_unset_words(block.get(), host, shift, &base);
        }
        self.work_on(block, &device, by, is_upload, at);
        if let Some(number) = mapping.and_then(|it| self.mappings.find(it.device, it.host.start)) {
            self.mappings[number].last_copy = at;
        }
    }

    /// `is_twin` unless the host data is other than what the device memory stands for.
    fn upload(
        &mut self,
        block: BlockRef,
        host: &Range<u64>,
        shift: u64,
        is_twin: bool,
        base: &Cause,
        causes: &mut Causes,
    ) {
        let (shadow, device) = (block.get(), shifted(host, shift));
        let clean = if is_twin { flag::MAPPED } else { flag::MAPPED | flag::DIRTY };
        let chunk = host::chunk(host.start).map(|it| &*it);
        let taint =
            chunk.and_then(|it| it.taint(host)).map(|it| it.1).filter(|it| !it.stays_on_host);
        let has_results = is_twin && shadow.any(&device) & flag::DIRTY != 0;
        if taint.is_none() && !has_results {
            shadow.flags(&device).fill(clean);
        }
        for address in host.clone().filter(|_| taint.is_some() || has_results) {
            let own = address.wrapping_add(shift);
            let at = (own - shadow.base) as usize;
            let [write, read] = shadow.cell(own);
            let is_lost = has_results
                && shadow.flags[at] & flag::DIRTY != 0
                && read.0 == 0
                && differs(address, shift);
            shadow.flags[at] =
                match taint.as_ref().filter(|_| chunk.is_some_and(|it| it.is_tainted(address))) {
                    _ if is_lost => {
                        let problem = Problem::LostWrite { by: Direction::Upload };
                        shadow.taint = Some(causes.get(problem, || Cause {
                            problem,
                            cause: Place::of_low_bits(write.code()),
                            ..base.clone()
                        }));
                        clean | flag::TAINTED
                    }
                    Some(cause) if cause.problem == Problem::UninitialisedDownload => {
                        clean | flag::UNDEFINED
                    }
                    Some(cause) => {
                        shadow.taint = Some(cause.clone());
                        clean | flag::TAINTED
                    }
                    None => clean,
                };
        }
        self.share_with_other_devices(block, host, is_twin);
    }

    /// A host array may be only the way by which each device gets values of its own.
    fn share_with_other_devices(&mut self, block: BlockRef, host: &Range<u64>, is_twin: bool) {
        let all =
            host::chunk(host.start).filter(|_| is_twin).into_iter().flat_map(|it| &it.mappings);
        for other in
            all.map(|it| &self.mappings[*it]).filter(|it| it.block != block && it.shift != 0)
        {
            overlap(host, &other.host).into_iter().for_each(|it| {
                other.block.get().clear(&shifted(&it, other.shift), flag::HOST_NEWER)
            });
        }
    }

    fn download(
        &mut self,
        block: BlockRef,
        host: &Range<u64>,
        shift: u64,
        is_twin: bool,
        base: &Cause,
        causes: &mut Causes,
    ) {
        let (shadow, device) = (block.get(), shifted(host, shift));
        if shadow.any(&device) & flag::UNDEFINED != 0 {
            shadow.notice_writes(&device);
        }
        let all = shadow.any(&device);
        let chunk = if all & (flag::UNDEFINED | flag::TAINTED) != 0 {
            Some(self.host_chunk(host.start))
        } else {
            host::chunk(host.start)
        };
        let Some(chunk) = chunk else { return };
        chunk.clean(host);
        if !is_twin {
            self.changed(host);
        }
        let origin = (all & flag::COPIED != 0).then(|| self.origin_in(shadow, &device)).flatten();
        let flags =
            |address: u64| shadow.flags[(address.wrapping_add(shift) - shadow.base) as usize];
        let is_lost = |it| {
            is_twin
                && flags(it) & (flag::HOST_NEWER | flag::HOST_READ) == flag::HOST_NEWER
                && differs(it, shift)
        };
        let lost = Vec::from_iter(
            host.clone().take_while(|_| all & flag::HOST_NEWER != 0).filter(|it| is_lost(*it)),
        );
        let loss = lost.first().map(|first| {
            let problem = Problem::LostWrite { by: Direction::Download };
            causes.get(problem, || Cause {
                problem,
                cause: chunk.last_write(*first),
                ..base.clone()
            })
        });
        loss.iter().for_each(|cause| chunk.set_taint(host, cause, is_lost));
        if let Some(cause) = shadow.taint.as_ref().filter(|_| all & flag::TAINTED != 0) {
            chunk.set_taint(host, cause, |it| flags(it) & flag::TAINTED != 0);
        }
        if all & flag::UNDEFINED != 0 {
            let problem = Problem::UninitialisedDownload;
            chunk.set_taint(
                host,
                &causes.get(problem, || Cause { problem, origin, ..base.clone() }),
                |it| flags(it) & flag::UNDEFINED != 0,
            );
        }
        if all & flag::BAD != 0 && !is_twin {
            self.note_scope(host);
        }
        chunk.expect(host, bytes(&device));
        if is_twin {
            shadow.clear(&device, flag::DIRTY | flag::HOST_NEWER | flag::HOST_READ);
        }
        // The device's copy lacks the write as well.
        lost.iter().for_each(|it| {
            shadow.flags[(it.wrapping_add(shift) - shadow.base) as usize] |= flag::TAINTED
        });
        shadow.taint = loss.or(shadow.taint.take());
    }

    /// A mapping ends. The host's copy of what the device changed stays old for good.
    pub fn drop_results(&mut self, mapping: &Mapping, at: Place) {
        let (shadow, mut causes) = (mapping.block.get(), [None, None]);
        for piece in pieces(&mapping.host)
            .filter(|it| mapping.block.get().any(&shifted(it, mapping.shift)) & flag::DIRTY != 0)
        {
            self.refresh(&piece);
            let own = |address: u64| address.wrapping_add(mapping.shift);
            let is_stale = |it: u64| {
                shadow.flags[(own(it) - shadow.base) as usize] & flag::DIRTY != 0
                    && differs(it, mapping.shift)
            };
            let Some(first) = piece.clone().find(|it| is_stale(*it)) else { continue };
            let [write, read] = shadow.cell(own(first));
            // What kernels wrote and read again was their scratch. The program may well mean to send its old values anew.
            let is_scratch = read.0 != 0;
            let cause = causes[usize::from(is_scratch)].get_or_insert_with(|| {
                let cause = Cause {
                    cause: Place::of_low_bits(write.code()),
                    related: at,
                    ..mapping.cause(Problem::StaleHost { is_mapped: false })
                };
                Rc::new(Cause { stays_on_host: is_scratch, ..cause })
            });
            self.host_chunk(piece.start).set_taint(&piece, cause, is_stale);
        }
    }

    /// Values go from one place on the devices to another, with their states.
    pub fn copy_on_device(&mut self, to: u64, from: &Range<u64>, at: Place) {
        let target = shifted(from, to.wrapping_sub(from.start));
        let (Some(source), Some(block)) = (self.block_at(from.start), self.block_at(to)) else {
            return;
        };
        if !source.get().holds(from) || !block.get().holds(&target) {
            return self.report(&Cause::new(Problem::SectionTooLarge, ""), Use::at(at));
        }
        self.refresh_device(block, &target);
        self.work_on(source, from, Accessor::KernelRead, false, at);
        self.work_on(block, &target, Accessor::KernelWrite, true, at);
        let states: Vec<_> = source
            .get()
            .flags(from)
            .iter()
            .map(|it| if it & flag::UNDEFINED != 0 { flag::UNDEFINED } else { flag::DIRTY })
            .collect();
        block
            .get()
            .flags(&target)
            .iter_mut()
            .zip(states)
            .for_each(|(flags, state)| *flags = flag::MAPPED | state);
    }
}
