// The entry of the core-only module that js/worker.js runs.
#include <cstdlib>
#include <cstring>

#include "core/jobs/run.h"
#include "core/mastermind/solver/engine.h"
#include "web/platform/browser/exported.h"

using tippstube::mastermind::Engine;

// Says whether to go on.
extern "C" bool job_report(double share);
extern "C" double job_seconds();

// It lives as long as the worker.
TIPPSTUBE_EXPORTED Engine* job_engine() { return new Engine; }

// The reply ends with a zero byte, and the caller frees it.
TIPPSTUBE_EXPORTED char* job_run(Engine* engine, const char* request, std::size_t length) {
  return strdup(tippstube::run_job({request, length}, {job_report, job_seconds}, *engine).c_str());
}
