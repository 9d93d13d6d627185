// The entry of the core-only module that js/worker.js runs.
#include <cstdlib>
#include <cstring>

#include "core/jobs/job.h"
#include "web/platform/browser/exported.h"

extern "C" void job_report(double share);
extern "C" double job_seconds();

// The reply ends with a zero byte, and the caller frees it. A job is cancelled by ending its worker.
TIPPSTUBE_EXPORTED char* job_run(const char* request, std::size_t length) {
  const auto report = [](double share) {
    job_report(share);
    return true;
  };
  return strdup(tippstube::run_job({request, length}, {report, job_seconds}).c_str());
}
