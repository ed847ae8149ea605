title: Two std::vector members keep their device copies when they are swapped
guards: >
  A swap exchanges the buffers and moves no element. Presence goes by address, so each step finds both buffers under
  their new names.
rules: [data.present.counts, update.transfer]
since: "2.0"
tags: [real-cpp, library]
sources:
  cpp: [vector-swap.cpp]
