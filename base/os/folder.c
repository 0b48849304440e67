// A new folder is filled under another name and then renamed, which is one step. An empty folder
// that is there already may be a mount point or somebody's working directory, so it is not
// replaced: the files wait in a folder inside it, and move up at the end.

#include "base/os/folder.h"

#include "base/text.h"
#include "base/vec.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OPEN_FOLDERS = 8, STAGE_NAMES = 1000 };

struct folder {
  task *task;
  const char *path, *stage;
  bool existed;
  VEC(const char *) names;
  VEC(const char *) moved; // out of the stage, by a commit that has not finished
};

static int remove_entry(const char *path, const struct stat *about UNUSED, int type UNUSED,
                        struct FTW *where UNUSED) {
  (void)remove(path);
  return 0;
}

static void remove_tree(void *path) {
  nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

const char *folder_temporary(task *t) {
  const char *parent = getenv("TMPDIR");
  if (!parent || !*parent)
    parent = "/tmp";
  char *path = text_format(t, "%s/pzlsat-XXXXXX", parent);
  if (!mkdtemp(path))
    fail(t, FAULT_OUTPUT, "cannot make a temporary folder in %s: %s", parent, strerror(errno));
  task_defer(t, remove_tree, path);
  return path;
}

static bool is_empty_folder(const char *path) {
  DIR *listing = opendir(path);
  if (!listing)
    return false;
  bool empty = true;
  for (struct dirent *entry; empty && (entry = readdir(listing));)
    empty = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
  closedir(listing);
  return empty;
}

_Noreturn static void refuse_to_overwrite(const folder *f) {
  fail(f->task, FAULT_INPUT, "%s already exists, and is not overwritten; name a new folder",
       f->path);
}

static void discard(void *resource) {
  folder *f = resource;
  for (size_t i = 0; i < f->moved.count; i++)
    unlink(f->moved.items[i]);
  if (f->stage)
    remove_tree((void *)f->stage);
}

// mkdtemp() would ignore the umask.
static void make_stage(folder *f) {
  for (int i = 0; i < STAGE_NAMES && !f->stage; i++) {
    const char *name =
        text_format(f->task, "%s%s.%ld-%d.part", f->path, f->existed ? "/" : "", (long)getpid(), i);
    if (mkdir(name, S_IRWXU | S_IRWXG | S_IRWXO) == 0)
      f->stage = name;
    else if (errno != EEXIST)
      break;
  }
  if (!f->stage)
    fail(f->task, errno == ENOSPC || errno == EDQUOT ? FAULT_OUTPUT : FAULT_INPUT,
         "cannot write %s: %s", f->path, strerror(errno));
}

folder *folder_open(task *t, const char *path) {
  size_t length = strlen(path);
  while (length > 1 && path[length - 1] == '/')
    length--;
  if (length == 0 || strcmp(path, "-") == 0)
    fail(t, FAULT_INPUT, "the output is several files, so it needs a folder's name");
  folder *f = NEW(t, folder);
  *f = (folder){.task = t, .path = text_copy(t, path, length)};
  f->existed = lstat(f->path, &(struct stat){0}) == 0;
  if (f->existed && !is_empty_folder(f->path))
    refuse_to_overwrite(f);
  task_defer(t, discard, f);
  make_stage(f);
  return f;
}

draft *folder_add(folder *f, task *t, const char *name) {
  vec_push(f->task, &f->names, text_copy(f->task, name, strlen(name)));
  return draft_open(t, text_format(t, "%s/%s", f->stage, name));
}

static void move(const folder *f, const char *from, const char *to) {
  if (lstat(to, &(struct stat){0}) == 0)
    refuse_to_overwrite(f);
  if (rename(from, to) != 0)
    fail(f->task, FAULT_OUTPUT, "cannot write %s: %s", f->path, strerror(errno));
}

void folder_commit(folder *f) {
  vec_reserve(f->task, &f->moved, f->names.count);
  for (size_t i = 0; f->existed && i < f->names.count; i++) {
    const char *to = text_format(f->task, "%s/%s", f->path, f->names.items[i]);
    move(f, text_format(f->task, "%s/%s", f->stage, f->names.items[i]), to);
    vec_push(f->task, &f->moved, to);
  }
  if (f->existed)
    rmdir(f->stage);
  else
    move(f, f->stage, f->path);
  f->stage = NULL;
  f->moved.count = 0;
}
