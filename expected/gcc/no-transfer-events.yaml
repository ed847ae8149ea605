title: The profiling interface does not report the user's transfers
rule: prof.transfer
versions: ">=11, <=16"
reason: >
  Each upload and download must be reported with its bytes. The trace shows the copies, and libgomp
  sends no event for them.
programs:
  - id: profiling/transfers/c
    causes: [{label: the upload is reported}, {label: the download is reported}]
