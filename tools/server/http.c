// Routes requests to the built-in files or to the pool. Any page that the user has open can send
// requests to 127.0.0.1, so only those that name this server as both Host and Origin are taken.

#include "tools/server/http.h"

#include "tools/server/assets.h"

#include <microhttpd.h>
#include <stdio.h>
#include <strings.h>

enum {
  REQUEST_BYTES = 1 << 20,
  DRAINED_BYTES = 64 << 20, // a longer request is read to its end, so that its sender hears why
  CONNECTIONS = 256,
  IDLE_SECONDS = 30,
  TOO_LARGE = 413, // versions of libmicrohttpd differ on its name
};

static const char json_type[] = "application/json";

static const char *const media_types[][2] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".svg", "image/svg+xml"},
};

static const char *const standard_headers[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
     "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
     "require-trusted-types-for 'script'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "no-referrer"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cache-Control", "no-cache"},
};

typedef struct message {
  unsigned status;
  const char *type, *body;
  size_t length;
  const char *allow; // the method to use instead, or NULL
} message;

static enum MHD_Result respond(struct MHD_Connection *connection, message m) {
  struct MHD_Response *response =
      MHD_create_response_from_buffer(m.length, (void *)m.body, MHD_RESPMEM_MUST_COPY);
  if (!response)
    return MHD_NO;
  bool whole = MHD_add_response_header(response, "Content-Type", m.type) &&
               (!m.allow || MHD_add_response_header(response, "Allow", m.allow));
  for (size_t i = 0; i < COUNT_OF(standard_headers); i++)
    whole &= MHD_add_response_header(response, standard_headers[i][0], standard_headers[i][1]);
  enum MHD_Result result = whole ? MHD_queue_response(connection, m.status, response) : MHD_NO;
  MHD_destroy_response(response);
  return result;
}

// `why` is one of the server's own sentences, which need no escapes.
static enum MHD_Result refuse(struct MHD_Connection *connection, unsigned status, const char *why,
                              const char *allow) {
  char body[256];
  (void)snprintf(body, sizeof body, "{\"error\":{\"message\":\"%s\"}}\n", why);
  return respond(connection, (message){status, json_type, body, strlen(body), allow});
}

static const char *header(struct MHD_Connection *connection, const char *name) {
  return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static bool is_own_host(const site *s, const char *host) {
  static const char *const names[] = {"127.0.0.1", "localhost"};
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    char own[32];
    (void)snprintf(own, sizeof own, "%s:%u", names[i], s->port);
    if (strcasecmp(host, own) == 0 || (s->port == 80 && strcasecmp(host, names[i]) == 0))
      return true;
  }
  return false;
}

static bool is_foreign(const site *s, struct MHD_Connection *connection) {
  static const char scheme[] = "http://";
  const char *host = header(connection, "Host");
  const char *origin = header(connection, "Origin");
  if (!host || !is_own_host(s, host))
    return true;
  return origin &&
         (strncmp(origin, scheme, strlen(scheme)) != 0 || !is_own_host(s, origin + strlen(scheme)));
}

static const char *media_type(const char *name) {
  const char *extension = strrchr(name, '.');
  for (size_t i = 0; extension && i < COUNT_OF(media_types); i++)
    if (strcmp(extension, media_types[i][0]) == 0)
      return media_types[i][1];
  return "text/plain; charset=utf-8";
}

static const asset *file_at(const char *path) {
  const char *name = strcmp(path, "/") == 0 ? "index.html" : path + (*path == '/');
  for (const asset *file = page_assets; file->name; file++)
    if (strcmp(file->name, name) == 0)
      return file;
  return NULL;
}

static enum MHD_Result route(site *s, exchange *x, const char *path, const char *method) {
  static const char api[] = "/api/";
  if (is_foreign(s, x->connection))
    return refuse(x->connection, MHD_HTTP_FORBIDDEN,
                  "the request's Host or Origin is not this server", NULL);
  const asset *file = file_at(path);
  x->endpoint = strncmp(path, api, strlen(api)) == 0 ? api_endpoint(path + strlen(api)) : NULL;
  if (!file && !x->endpoint)
    return refuse(x->connection, MHD_HTTP_NOT_FOUND, "there is nothing at this address", NULL);
  const char *wanted = file ? "GET" : api_method(x->endpoint);
  if (strcmp(strcmp(method, "HEAD") == 0 ? "GET" : method, wanted) != 0)
    return refuse(x->connection, MHD_HTTP_METHOD_NOT_ALLOWED,
                  "this address takes another method; see the Allow header", wanted);
  if (x->oversized)
    return refuse(x->connection, TOO_LARGE, "the request is too large: the limit is 1 MiB", NULL);
  if (file)
    return respond(x->connection, (message){MHD_HTTP_OK, media_type(file->name), file->text,
                                            strlen(file->text), NULL});
  if (!pool_add(&s->pool, x))
    return refuse(x->connection, MHD_HTTP_SERVICE_UNAVAILABLE, "the server is busy; try again",
                  NULL);
  return MHD_YES;
}

static enum MHD_Result receive(exchange *x, const char *data, size_t *length) {
  x->received += *length;
  x->oversized |= x->received > REQUEST_BYTES;
  bool kept = x->oversized || bytes_append(&x->request, data, *length);
  *length = 0;
  return kept && x->received <= DRAINED_BYTES ? MHD_YES : MHD_NO;
}

// Called with the headers, with each piece of the body, at its end, and once more on being resumed.
static enum MHD_Result handle(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version UNUSED, const char *data,
                              size_t *length, void **state) {
  exchange *x = *state;
  if (!x) {
    x = *state = calloc(1, sizeof *x);
    if (!x)
      return MHD_NO;
    x->connection = connection;
    const char *announced = header(connection, "Content-Length");
    unsigned long long size = announced ? strtoull(announced, NULL, 10) : 0;
    x->oversized = size > REQUEST_BYTES;
    if (size <= DRAINED_BYTES)
      return MHD_YES;
  }
  if (*length)
    return receive(x, data, length);
  if (!x->status)
    return route(context, x, path, method);
  if (x->refusal)
    return refuse(connection, x->status, x->refusal, NULL);
  return respond(connection, (message){x->status, json_type, x->reply.data, x->reply.length, NULL});
}

static void forget(void *context UNUSED, struct MHD_Connection *connection UNUSED, void **state,
                   enum MHD_RequestTerminationCode how UNUSED) {
  exchange *x = *state;
  if (!x)
    return;
  free(x->request.data);
  free(x->reply.data);
  free(x);
  *state = NULL;
}

struct MHD_Daemon *http_start(site *s, int listener) {
  return MHD_start_daemon(MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, handle, s, //
                          MHD_OPTION_LISTEN_SOCKET, listener,                 //
                          MHD_OPTION_CONNECTION_LIMIT, (unsigned)CONNECTIONS, //
                          MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
                          MHD_OPTION_NOTIFY_COMPLETED, forget, NULL, MHD_OPTION_END);
}
