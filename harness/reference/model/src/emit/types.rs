//! The types of a struct. A member whose name has dots lies in structs that are nested inside it.

use std::sync::Arc;

use crate::program::Variable;

pub(super) struct StructType<'a> {
    pub name: String,
    pub fields: Vec<(&'a str, Field<'a>)>,
}

pub(super) enum Field<'a> {
    Array(&'a Variable),
    /// By the name of its type.
    Struct(String),
}

/// Each comes after those that it holds, so the one called `type_name` is last.
pub(super) fn struct_types<'a>(
    type_name: &str,
    members: &'a [Arc<Variable>],
) -> Vec<StructType<'a>> {
    let members: Vec<_> = members.iter().map(|member| (member.path(), &**member)).collect();
    let mut all = Vec::new();
    let fields = fields(type_name, &members, &mut all);
    all.push(StructType { name: type_name.to_owned(), fields });
    all
}

/// `members` have their paths from this struct. The types of inner structs are added to `inner`.
fn fields<'a>(
    outermost: &str,
    members: &[(&'a str, &'a Variable)],
    inner: &mut Vec<StructType<'a>>,
) -> Vec<(&'a str, Field<'a>)> {
    let mut all: Vec<(&str, Field)> = Vec::new();
    for &(path, member) in members {
        match path.split_once('.') {
            // The structs of an array may each name it.
            None if all.iter().any(|(name, _)| *name == path) => {}
            None => all.push((path, Field::Array(member))),
            Some((group, _)) if all.iter().any(|(name, _)| *name == group) => {}
            Some((group, _)) => {
                let within = |&(path, member): &(&'a str, &'a Variable)| {
                    Some((path.strip_prefix(group)?.strip_prefix('.')?, member))
                };
                let fields = fields(
                    outermost,
                    &members.iter().filter_map(within).collect::<Vec<_>>(),
                    inner,
                );
                let name = format!("scenario_{outermost}{}", inner.len() + 1);
                all.push((group, Field::Struct(name.clone())));
                inner.push(StructType { name, fields });
            }
        }
    }
    all
}
