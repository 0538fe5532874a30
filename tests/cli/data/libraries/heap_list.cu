// LANEDIFF: {"grid": [1], "block": [32], "args": [{"type": "i32", "count": 32, "seed": 1},{"type": "i32", "count": 32}]}
#include <cassert>
#include <cstdio>
struct Node {
  Node* next;
  unsigned value;
};
extern "C" __global__ void k(const unsigned* in, unsigned* out) {
  Node* list = nullptr;
  for (unsigned i = 0; i <= threadIdx.x % 4; ++i) {
    Node* node = static_cast<Node*>(malloc(sizeof(Node)));
    assert(node);
    *node = {list, in[threadIdx.x] + i};
    list = node;
  }
  unsigned sum = 0;
  while (Node* node = list) {
    sum = sum * 3 + node->value;
    list = node->next;
    free(node);
  }
  if (sum % 16 == 0) printf("%u %f\n", sum, 0.5);
  out[threadIdx.x] = sum;
}
