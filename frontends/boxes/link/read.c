// Reads a share link as a script. The first generation spells out the fields of a form. The second
// and third hold JSON in base64, and differ only in their alphabet and in the names of some keys.

#include "base/text.h"
#include "frontends/boxes/link/link.h"
#include "frontends/boxes/link/url.h"
#include "frontends/boxes/property.h"
#include "frontends/boxes/read/markup.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char blanks[] = " \t\n";

// What the web tool's form holds for a statement being true, or for its being false.
typedef struct side {
  const char *label, *code;
} side;

typedef struct reader {
  task *task;
  span where;
  const char *const *list_properties;
  VEC(statement) statements;
} reader;

// A link may have been put in angle brackets or quotes.
static const char *link_start(const source *text) {
  return text->text + strspn(text->text, " \t\n<\"'");
}

bool link_recognise(const source *text) {
  const char *start = link_start(text);
  size_t length = strcspn(start, blanks);
  if (strncasecmp(start, "http://", 7) == 0 || strncasecmp(start, "https://", 8) == 0) {
    if (!start[length + strspn(start + length, blanks)])
      return true;
    length = strlen(start); // it was wrapped, or is only the source of a puzzle below it
  }
  static const char *const marks[] = {"data=eyJ", "?data=", "blueCount=", "Blue_s1_"};
  for (size_t i = 0; i < COUNT_OF(marks); i++)
    if (*start != '#' && markup_find((slice){start, start + length}, marks[i]))
      return true;
  return false;
}

// What follows the question mark, without the line breaks that mail and chat put into long links.
static const char *query_of(task *t, const char *link) {
  const char *mark = strchr(link, '?');
  const char *from = mark ? mark + 1 : link;
  const char *end = from + strcspn(from, "#");
  while (end > from && strchr(" \t\n>\"'", end[-1]))
    end--;
  buffer query = {.task = t};
  while (from < end) {
    size_t run = strspn(from, blanks);
    bool is_break = memchr(from, '\n', run) || memchr(from, '\t', run);
    run = run ? run : 1;
    if (!is_break)
      buffer_append(&query, from, run);
    from += run;
  }
  return buffer_text(&query);
}

static const char *trimmed(task *t, const char *text) {
  text += strspn(text, " \t\r\n");
  size_t length = strlen(text);
  while (length && isspace((unsigned char)text[length - 1]))
    length--;
  return text_copy(t, text, length);
}

// Each condition is a source of its own, so that an error can show it. An empty one always holds.
static const expr *read_condition(const reader *in, const char *code, const char *name) {
  if (!*code)
    return expr_boolean(in->task, true, in->where);
  char *line = text_copy(in->task, code, strlen(code));
  for (char *c = strchr(line, '\r'); c; c = strchr(c, '\r'))
    *c = ' ';
  source *text = NEW(in->task, source);
  *text = (source){.name = name, .text = line, .length = strlen(line)};
  return missing_as_in_jexl(
      in->task, parse_jexl(in->task, (span){text, 0, text->length}, in->list_properties));
}

static void add_statement(reader *in, size_t colour, size_t place, side if_true, side if_false) {
  task *t = in->task;
  const char *name = text_format(t, "<%s %zu", parlor_colours[colour], place + 1);
  const char *true_code = trimmed(t, if_true.code);
  const char *false_code = trimmed(t, if_false.code);
  statement s = {.kind = STATEMENT_SAYS,
                 .line = 1,
                 .subject = expr_name(t, parlor_colours[colour], in->where),
                 .label = if_true.label,
                 .value = read_condition(in, true_code, text_format(t, "%s, if true>", name))};
  s.where = s.value->where;
  if (!*true_code || strcmp(false_code, text_format(t, "!( %s )", true_code)) != 0) {
    s.otherwise_label = if_false.label;
    s.otherwise = read_condition(in, false_code, text_format(t, "%s, if false>", name));
  }
  vec_push(t, &in->statements, s);
}

static const char *capitalised(task *t, size_t colour) {
  const char *name = parlor_colours[colour];
  return text_format(t, "%c%s", toupper(name[0]), name + 1);
}

static size_t read_count(const reader *in, size_t colour, const char *count) {
  if (count[0] < '0' || count[0] > '0' + PARLOR_STATEMENTS || count[1])
    fail_at(in->task, in->where,
            "the link gives the %s box '%s' statements, but it may have 0 to %d",
            parlor_colours[colour], count, PARLOR_STATEMENTS);
  return (size_t)(count[0] - '0');
}

static side form_side(const reader *in, const char *query, const char *prefix) {
  task *t = in->task;
  const char *label = url_field(t, query, text_format(t, "%s_label", prefix), in->where);
  const char *code = url_field(t, query, text_format(t, "%s_code", prefix), in->where);
  return (side){label ? label : "", code ? code : ""};
}

static void read_form_box(reader *in, const char *query, size_t colour) {
  task *t = in->task;
  const char *field = text_format(t, "%sCount", parlor_colours[colour]);
  const char *given = url_field(t, query, field, in->where);
  size_t count = given && *given ? read_count(in, colour, given) : 2;
  for (size_t i = 0; i < count; i++) {
    const char *prefix = text_format(t, "%s_s%zu", capitalised(t, colour), i + 1);
    side if_true = form_side(in, query, text_format(t, "%s_true", prefix));
    add_statement(in, colour, i, if_true, form_side(in, query, text_format(t, "%s_false", prefix)));
  }
}

static const char *data_text(const reader *in, const json_t *object, const char *key) {
  const json_t *text = json_object_get(object, key);
  if (!text || json_is_null(text))
    return "";
  if (!json_is_string(text))
    fail_at(in->task, in->where, "the link is damaged: a '%s' in it is not text", key);
  return text_copy(in->task, json_string_value(text), json_string_length(text));
}

static side data_side(const reader *in, const json_t *entry, const char *truth) {
  const json_t *object = json_object_get(entry, truth);
  if ((entry && !json_is_object(entry)) || (object && !json_is_object(object)))
    fail_at(in->task, in->where, "the link is damaged: a statement in it has no conditions");
  const char *key = json_object_get(object, "jexl_code") ? "jexl_code" : "code";
  return (side){data_text(in, object, "label"), data_text(in, object, key)};
}

// The count decides how many statements a box shows; the form may remember more than that.
static void read_data_box(reader *in, const json_t *data, size_t colour) {
  task *t = in->task;
  const json_t *b = json_object_get(data, parlor_colours[colour]);
  b = b ? b : json_object_get(data, capitalised(t, colour));
  const json_t *entries = json_object_get(b, "statements");
  if (!json_is_array(entries))
    fail_at(t, in->where, "the link has no %s box in it", parlor_colours[colour]);
  const json_t *given = json_object_get(b, "count");
  size_t count = json_array_size(entries);
  if (json_is_string(given))
    count = read_count(in, colour, json_string_value(given));
  else if (json_is_integer(given) && (uint64_t)json_integer_value(given) <= count)
    count = (size_t)json_integer_value(given);
  else if (given)
    count = read_count(in, colour, json_text(t, given));
  for (size_t i = 0; i < count; i++) {
    const json_t *entry = json_array_get(entries, i);
    side if_true = data_side(in, entry, "true");
    add_statement(in, colour, i, if_true, data_side(in, entry, "false"));
  }
}

static const json_t *try_data(task *t, const char *code) {
  const char *text = url_from_base64(t, code);
  if (!text)
    return NULL;
  json_error_t error = {0};
  json_t *data = json_loads(text, 0, &error);
  return data || json_error_code(&error) == json_error_out_of_memory ? json_keep(t, data) : NULL;
}

// A space is a plus sign that lost its escape, or else it has strayed in. Only one reading is JSON.
static const json_t *read_data(const reader *in, const char *code) {
  const json_t *data = try_data(in->task, trimmed(in->task, code));
  if (!data) {
    buffer closed_up = {.task = in->task};
    for (const char *c = code; *c; c++)
      if (!isspace((unsigned char)*c))
        buffer_append(&closed_up, c, 1);
    data = try_data(in->task, buffer_text(&closed_up));
  }
  if (!data)
    fail_at(in->task, in->where,
            "the link's data is damaged or cut off; copy the whole link again");
  return data;
}

const script *link_read(task *t, const source *text) {
  const char *start = link_start(text);
  reader in = {.task = t,
               .where = {text, (size_t)(start - text->text), strcspn(start, "\n")},
               .list_properties = property_names(t, true)};
  const char *query = query_of(t, start);
  const char *code = url_field(t, query, "data", in.where);
  if (!code && !strstr(query, "Count=") && !strstr(query, "_s1_"))
    fail_at(t, in.where,
            "this link holds no puzzle: pzlsat reads the Parlor Solver's share links, and fetches "
            "nothing");
  const json_t *data = code ? read_data(&in, code) : NULL;
  for (size_t colour = 0; colour < PARLOR_BOXES; colour++) {
    if (data)
      read_data_box(&in, data, colour);
    else
      read_form_box(&in, query, colour);
  }
  script result = {
      .kind = "boxes", .statements = in.statements.items, .count = in.statements.count};
  return task_copy(t, &result, 1, sizeof result);
}
