title: The profiling interface does not report the user's transfers
class: missing_feature
rule: prof.transfer
versions: ">=11, <=17"
reason: >
  Each upload and download must be reported with its bytes. The trace shows the copies, and libgomp
  sends no event for them.
workaround:
  text: None within OpenACC. A tracer of the driver sees the copies.
programs:
  - id: profiling/transfers/c
    causes: [{label: the upload is reported}, {label: the download is reported}]
  - id: profiling/transfers/fortran
    causes: [{label: the upload is reported}, {label: the download is reported}]
