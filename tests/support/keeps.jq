# Lists the paths at which the objects on the input break what those of $old promised. Fields may
# be added. Prose, encodings and the course of an argument may improve, so they keep only their type.

def free: IN("message", "text", "steps", "hints", "constraints", "variables", "clauses", "dimacs",
             "conflict", "passes", "fails", "contradicts", "graph", "shown", "remarks",
             "difficulty");

def breaks($was; $at):
  if type != ($was | type) then $at
  elif $at | last | free then empty
  elif type == "object" then ($was | keys[]) as $key | .[$key] | breaks($was[$key]; $at + [$key])
  elif type == "array" and length == ($was | length) then
    keys[] as $key | .[$key] | breaks($was[$key]; $at + [$key])
  elif . != $was then $at
  else empty
  end;

[breaks($old.objects; [])]
