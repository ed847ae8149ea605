//! The errors of section 1.5, each of which ends the program.

use accord_abi::Site;
use accord_environment::Violation;
use accord_events::ErrorClass;

#[derive(Debug)]
pub struct Error {
    pub class: ErrorClass,
    pub message: String,
    /// The data that it is about.
    pub variable: Option<String>,
}

pub type Result<T = ()> = std::result::Result<T, Error>;

impl Error {
    pub fn new(class: ErrorClass, message: impl Into<String>) -> Self {
        Self { class, message: message.into(), variable: None }
    }

    /// `what` follows the name of the data.
    pub fn about(class: ErrorClass, name: &str, what: &str) -> Self {
        let variable = Some(name.to_owned()).filter(|it| !it.is_empty());
        let subject = variable.as_ref().map_or("the data".into(), |it| format!("`{it}`"));
        Self { class, message: format!("{subject} {what}"), variable }
    }

    pub fn of(violation: Violation, name: &str) -> Self {
        let what = match violation.classes[0] {
            ErrorClass::NotPresent => {
                "is not present on the device; map it first, with `copyin` or `create`"
            }
            ErrorClass::PartlyPresent => {
                "is only partly present on the device; map all of it in one clause"
            }
            _ => "is not contiguous; name a section with no stride",
        };
        Self::about(violation.classes[0], name, what)
    }

    pub fn line(&self, site: Option<&Site>) -> String {
        let place = site.map(|it| format!("{}:{}: ", it.file, it.line)).unwrap_or_default();
        format!("accord reference: {place}acc_error_{}: {}", self.class, self.message)
    }
}
