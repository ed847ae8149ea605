#include <openacc.h>
#include <vector>
#include "accord.h"

enum { ROWS = 4, SHORTEST = 1024 };

struct Row { int *values, length; };

int main() {
  std::vector<std::vector<int>> ragged;
  for (int r = 0; r < ROWS; r++) ragged.emplace_back(SHORTEST + 100 * r, r);
  std::vector<Row> table;
  for (auto &row : ragged)
    table.push_back({static_cast<int *>(acc_copyin(row.data(), row.size() * sizeof(int))), int(row.size())});
  const Row *rows = table.data();
#pragma acc parallel loop gang copyin(rows[0:table.size()])
  for (int r = 0; r < ROWS; r++) {
#pragma acc loop vector
    for (int i = 0; i < rows[r].length; i++) rows[r].values[i] += 10 * i;
  }
  for (int r = 0; r < ROWS; r++) {
    acc_copyout(ragged[r].data(), ragged[r].size() * sizeof(int));
    accord_compare_each(i, SHORTEST + 100 * r, ragged[r][i], r + 10 * i, "the rows");
  }
  accord_done();
}
