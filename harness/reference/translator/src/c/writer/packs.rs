//! Parameter packs. Each element is a variable of the site, and a use finds its element by the address on the host.

use super::Writer;
use super::frames::{Binding, Source};
use super::telling::Opening;
use crate::c::operand::Place;
use crate::c::outline::Root;
use crate::c::types::Object;
use accord_abi::Role;

/// The site is written before the length of a pack is known, so it has room for this many elements.
const LONGEST: usize = 24;

/// The text for a use of the pack `pack`, which is bound to `name`.
pub(super) fn element(name: &str, pack: &str) -> String {
    format!(
        "(*(__typeof__({pack}) *)accord_element({name}_host, {name}, (void *)__builtin_addressof({pack})))"
    )
}

pub(super) fn declaration(name: &str, first: usize) -> String {
    format!(
        "void *{name}[{LONGEST}]; for (int k = 0; {name}_host[k]; k++) {name}[k] = accord_bound({first} + k); "
    )
}

impl<'a> Writer<'_, 'a> {
    /// The name of the pack that a place is.
    pub(super) fn pack(&self, place: &Place) -> Option<&'a str> {
        let Root::Variable(variable, _) = place.root else { return None };
        Some(&self.outline.symbols[variable]).filter(|it| it.is_pack).map(|it| it.name)
    }

    pub(super) fn tell_pack(
        &mut self,
        opening: &mut Opening<'a>,
        binding: &mut Binding<'a>,
        pack: &str,
        role: Role,
    ) {
        let (name, first) = (&binding.name, opening.plan.site.variables.len());
        (0..LONGEST).for_each(|_| _ = opening.plan.add(pack, role));
        let element = Object { text: pack.to_owned(), declared: Default::default() };
        let (address, arguments) = (element.address(self.outline), element.arguments(self.outline));
        opening.variables += &format!(
            "static_assert(sizeof...({pack}) <= {LONGEST}, \"accord's reference cannot translate a pack of more than {LONGEST}\"); \
             int {name}_next = {first}; \
             void *{name}_host[] = {{(accord_variable({name}_next++, {arguments}), {address})..., 0}}; "
        );
        binding.source = Source::Told(first, pack.to_owned());
    }
}
