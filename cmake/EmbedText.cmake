# A script that turns the file INPUT into OUTPUT, a source that defines the string_view NAME declared in HEADER.
# It writes characters one by one, because MSVC limits the length of a string literal.

file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters "${hex}")
string(MAKE_C_IDENTIFIER ${NAME} array)
file(WRITE ${OUTPUT}
    "#include \"${HEADER}\"\n"
    "static constexpr char ${array}[] = {${characters}};  // NOLINT\n"
    "const std::string_view ${NAME}{${array}, sizeof ${array}};\n")
