#include "web/platform/desktop/desktop_timeline.h"

#include "web/platform/desktop/files.h"

namespace tippstube {
namespace {

void hand_over(DesktopPlatform& platform, Recorder& recorder) {
  for (Event& news : platform.collect_news()) recorder.play(std::move(news));
}

void let_fetch_files(Recorder& recorder, DesktopPlatform& platform) {
  recorder.playback.on_file_chosen = std::bind_front(&DesktopPlatform::fetch_file, &platform);
}

}  // namespace

DesktopTimeline::DesktopTimeline(const Options& options, const Environment& environment,
                                 Recorder::Output output)
    : data_dir_(options.data_dir),
      platform_(data_dir_),
      timeline_(std::make_unique<Recorder>(platform_, options.address, environment, std::move(output))) {
  platform_.clear_stale_drafts();
  let_fetch_files(*timeline_.live(), platform_);
  if (!options.import_file.empty()) platform_.fetch_file(options.import_file);
  deliver_news();
}

DesktopTimeline::DesktopTimeline(const Options& options, std::vector<Step> recorded)
    : data_dir_(options.data_dir), platform_(data_dir_), timeline_(std::move(recorded)) {
  options.until ? timeline_.seek(*options.until) : timeline_.set_playing(true);
}

void DesktopTimeline::play(Event event) {
  if (Recorder* present = timeline_.present()) present->play(std::move(event));
}

void DesktopTimeline::deliver_news() {
  if (Recorder* live = timeline_.live()) hand_over(platform_, *live);
  if (Recorder* copy = timeline_.copy()) hand_over(*copy_platform_, *copy);
}

void DesktopTimeline::play_on_a_copy() {
  auto platform = std::make_unique<DesktopPlatform>(data_dir_);
  timeline_.play_on_a_copy(*platform);
  copy_platform_ = std::move(platform);
  let_fetch_files(*timeline_.copy(), *copy_platform_);
}

void DesktopTimeline::leave_copy() {
  timeline_.leave_copy();
  copy_platform_.reset();
}

std::string DesktopTimeline::save_recording() {
  const std::filesystem::path path = unused_path(platform_.export_dir() / "tippstube-run.rec");
  const std::string text =
      recording_text(timeline_.steps().first(timeline_.position() + 1), timeline_.shown().outcome());
  return (replace_file(path, text) ? "Saved as " : "Can't write ") + path.string();
}

}  // namespace tippstube
