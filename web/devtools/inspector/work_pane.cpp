// Jobs and frame times.
#include <cfloat>

#include "core/jobs/kinds.h"
#include "web/devtools/inspector/pane.h"
#include "web/devtools/inspector/parts.h"

namespace tippstube {
namespace {

constexpr float plot_height = 32;

void plot(const char* name, const Timings& timings) {
  std::vector<float> sorted = timings.milliseconds;
  if (sorted.empty()) return;
  std::ranges::sort(sorted);
  ImGui::Text("%s: median %.2f ms, longest %.2f ms", name, sorted[sorted.size() / 2], sorted.back());
  ImGui::PushID(name);
  ImGui::PlotHistogram("##times", timings.milliseconds.data(), static_cast<int>(sorted.size()), 0, nullptr, 0,
                       sorted.back(), {ImGui::GetContentRegionAvail().x, plot_height});
  ImGui::PopID();
}

// A kind without a name here still shows, as the number that its request begins with.
std::string describe(const std::string& request) {
  constexpr auto names = std::to_array<std::pair<JobKind, const char*>>({{JobKind::hint, "hint"},
                                                                         {JobKind::review, "review"},
                                                                         {JobKind::tickets, "tickets"},
                                                                         {JobKind::systems, "systems"},
                                                                         {JobKind::best_bet, "best bet"}});
  for (const auto& [kind, name] : names) {
    if (kind == from_wire<JobKind>(request)) return name + request.substr(request.find(' '));
  }
  return request;
}

void draw_job(const JobRecord& job, std::int64_t now) {
  using State = JobRecord::State;
  const std::string percent = std::to_string(std::lround(100 * job.progress)) + "%";
  const std::string ending = job.state == State::finished ? "finished" : "cancelled";
  const bool is_running = job.state == State::running;
  row({std::to_string(job.ticket), describe(job.request), is_running ? percent : ending,
       std::to_string((is_running ? now : job.ended) - job.started)});
}

class WorkPane : public Pane {
 public:
  void draw(Subject& subject) override {
    const Sandbox& sandbox = subject.playback.sandbox;
    plot("Event and frame", subject.playback.frame_times());
    plot("Painting", subject.view.paint_times);
    if (!begin_table("jobs", {{"Job", 1}, {"Request", 4}, {"State", 2}, {"ms", 1.5F}}, -FLT_MIN)) return;
    for (auto job = sandbox.jobs().rbegin(); job != sandbox.jobs().rend(); ++job)
      draw_job(*job, sandbox.milliseconds());
    ImGui::EndTable();
  }
};

}  // namespace

std::unique_ptr<Pane> work_pane() { return std::make_unique<WorkPane>(); }

}  // namespace tippstube
