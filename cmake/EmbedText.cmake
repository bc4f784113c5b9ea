# Writes `output`, a source that defines a string_view for each pair of a name and a file that follows. `header`
# declares them. The characters are written one by one, because MSVC limits the length of a string literal.
function(wg_embed_text output header)
    set(text "#include \"${header}\"\n")
    while(ARGN)
        list(POP_FRONT ARGN name file)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
        file(READ ${file} hex HEX)
        string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters "${hex}")
        string(MAKE_C_IDENTIFIER ${name} array)
        string(APPEND text "static constexpr char ${array}[] = {${characters}};  // NOLINT\n"
                           "const std::string_view ${name}{${array}, sizeof ${array}};\n")
    endwhile()
    file(GENERATE OUTPUT ${output} CONTENT "${text}")
endfunction()
