# Copies of the README and the docs whose links hold in an installed tree.

# Writes the page SOURCE to DESTINATION. UP leads from SOURCE's folder to the top
# of the repository. DOCS and HEADERS lead from the copy to those folders. A link
# to anything that is not installed becomes plain text.
function(bindcheck_copy_page source destination up docs headers)
  file(READ "${source}" text)
  string(REPLACE "](${up}docs/" "](<docs>" text "${text}")
  string(REPLACE "](${up}README.md" "](<docs>README.md" text "${text}")
  string(REPLACE "](${up}CHANGELOG.md" "](<docs>CHANGELOG.md" text "${text}")
  string(REPLACE "](${up}include/" "](<headers>" text "${text}")
  string(REPLACE "." "\\." up_pattern "${up}")
  string(REGEX REPLACE "\\[([^][]*)\\]\\(${up_pattern}[^<#:)][^:)]*\\)" "\\1"
         text "${text}")
  string(REPLACE "](<docs>" "](${docs}" text "${text}")
  string(REPLACE "](<headers>" "](${headers}" text "${text}")
  file(WRITE "${destination}" "${text}")
endfunction()

# Fills FOLDER with all the pages. HEADERS leads from there to the headers.
function(bindcheck_copy_pages repository folder headers)
  file(REMOVE_RECURSE "${folder}")
  foreach(name README.md CHANGELOG.md)
    bindcheck_copy_page("${repository}/${name}" "${folder}/${name}"
                        "" "" "${headers}/")
  endforeach()
  file(GLOB_RECURSE names RELATIVE "${repository}/docs" "${repository}/docs/*")
  foreach(name IN LISTS names)
    if(NOT name MATCHES "\\.md$")
      configure_file("${repository}/docs/${name}" "${folder}/${name}" COPYONLY)
      continue()
    endif()
    string(REGEX REPLACE "[^/]+$" "" subfolder "${name}")
    string(REGEX REPLACE "[^/]+" ".." to_docs "${subfolder}")
    bindcheck_copy_page("${repository}/docs/${name}" "${folder}/${name}"
                        "${to_docs}../" "${to_docs}" "${to_docs}${headers}/")
  endforeach()
endfunction()
