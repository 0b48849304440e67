# Writes the lists of files PAGE and EXAMPLES to OUTPUT, as the tables of assets.h.

function(table name folder)
  string(APPEND code "\nconst asset ${name}[] = {\n")
  foreach(path IN LISTS ARGN)
    file(RELATIVE_PATH file_name "${CMAKE_CURRENT_LIST_DIR}/${folder}" "${path}")
    string(REPLACE "../../NOTICE" NOTICE.txt file_name "${file_name}") # where the page links to
    file(READ "${path}" bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(APPEND code "  {\"${file_name}\", (const char *)(const unsigned char[]){${bytes}0}},\n")
  endforeach()
  set(code "${code}  {0},\n};\n" PARENT_SCOPE)
endfunction()

set(code "#include \"tools/server/assets.h\"\n")
table(page_assets ../page ${PAGE})
table(example_assets ../../examples ${EXAMPLES})
file(WRITE "${OUTPUT}" "${code}")
