// The text files that are built into the server. embed.cmake writes the tables.

#ifndef TOOLS_SERVER_ASSETS_H
#define TOOLS_SERVER_ASSETS_H

typedef struct asset {
  const char *name, *text;
} asset;

// Each ends with a row that has no name.
extern const asset page_assets[], example_assets[];

#endif
