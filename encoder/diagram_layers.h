// The inside of a decision diagram, shared by the file that builds one and the file that encodes
// it.

#ifndef ENCODER_DIAGRAM_LAYERS_H
#define ENCODER_DIAGRAM_LAYERS_H

#include "encoder/diagram.h"

// Each layer numbers its nodes from 0. There is one root, and one node after the last layer.
typedef struct edge {
  int64_t value;
  uint32_t from, to;
} edge;

typedef struct layer {
  VEC(edge) edges; // those of a node lie together, and the nodes ascend
  size_t nodes;
} layer;

struct diagram {
  layer *layers; // if there is no path, they have no nodes
  size_t depth;
};

#endif
