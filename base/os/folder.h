// Folders that leave nothing behind when the work fails.

#ifndef BASE_OS_FOLDER_H
#define BASE_OS_FOLDER_H

#include "base/os/file.h"

// The path of a new private folder under $TMPDIR, which goes, with all it holds, when the task
// does.
const char *folder_temporary(task *t) NEVER_NULL;

// A folder whose files appear only once they are all whole. It is bad input if `path` is taken by
// anything but an empty folder. If the task closes before folder_commit(), nothing has changed.
typedef struct folder folder;

folder *folder_open(task *t, const char *path) NEVER_NULL;

// A file of the folder, to be committed before the folder is.
draft *folder_add(folder *f, task *t, const char *name) NEVER_NULL;

void folder_commit(folder *f);

#endif
