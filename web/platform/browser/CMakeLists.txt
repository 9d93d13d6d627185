file(GLOB page_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER page_sources EXCLUDE REGEX "/jobs_module\\.cpp$")
add_executable(game ${page_sources})
target_link_libraries(game PRIVATE tippstube_ui)
compile_by_folder(game)
set_target_properties(game PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/js/emscripten_library.js")
target_link_options(game PRIVATE --no-entry "--js-library=${CMAKE_CURRENT_SOURCE_DIR}/js/emscripten_library.js"
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB -sMALLOC=emmalloc
  -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_TRACK_ERRORS=0
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_POOL_TEMP_BUFFERS=0 -sSUPPORT_LONGJMP=0
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,locateFile -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8)

# The jobs need no glue: the worker loads the bare module. The stubs tell the linker what the worker provides,
# so that any other missing function is an error. Asyncify lets a job pause where it reports, to hear of a cancel.
# Binaryen would merge every function that has one caller into it, and WebKit takes many seconds to compile the result.
set(job_imports "${CMAKE_CURRENT_BINARY_DIR}/job_imports.js")
file(CONFIGURE OUTPUT "${job_imports}" CONTENT "addToLibrary({ job_report() {}, job_seconds() {} });\n")
foreach(kind plain simd)
  add_executable(jobs-${kind} jobs_module.cpp)
  target_link_libraries(jobs-${kind} PRIVATE core_jobs core_solver_${kind})
  set_target_properties(jobs-${kind} PROPERTIES SUFFIX .wasm)
  target_link_options(jobs-${kind} PRIVATE --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
                      -sMAXIMUM_MEMORY=256MB -sSTACK_SIZE=4MB "--js-library=${job_imports}"
                      -sEXPORTED_FUNCTIONS=_malloc,_free -sASYNCIFY -sASYNCIFY_IMPORTS=job_report
                      -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=200)
endforeach()
