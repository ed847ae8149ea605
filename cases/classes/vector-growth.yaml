title: A std::vector that grows is mapped afresh
guards: >
  Growing may move the elements, so the old buffer leaves the device first. A mapping that is left behind overlaps the
  next buffer, or gives it old values.
rules: [data.copyout.exit, data.copyin.absent]
since: "2.0"
tags: [real-cpp, library]
sources:
  cpp: [vector-growth.cpp]
