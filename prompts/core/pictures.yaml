# The words on the map and the other pictures, and in their plain listings.
slots:
  picture_name: The name of what the picture is labelling.
  picture_detail: What the picture says about it.

words:
  picture.map.of: A map of
  picture.map.unnamed: The City
  picture.map.title: Map of {picture_name}
  picture.map.empty: No places yet.
  picture.map.home_ground: home ground
  picture.map.district: "{suit} district"
  picture.map.index: Other places
  picture.map.route: Route
  picture.map.latest: Latest journey
  picture.map.here: Last seen
  picture.map.route_told: "Route: {picture_detail}."
  picture.map.here_told: Last seen at {picture_name}.

  picture.mark.home: Home
  picture.mark.saved: Saved
  picture.mark.lost: Lost
  picture.mark.ally: Ally
  picture.mark.enemy: Enemy
  picture.mark.toppled: Enemy toppled
  picture.mark.scar: Scar
  picture.mark.repeated: "{picture_name} {count} times"

  picture.course.empty: Nothing to chart yet.
  picture.course.key: key aspect
  picture.course.axis: Scene by scene
  picture.course.steady: "{picture_name} throughout"
  picture.course.start: starts at {picture_name}
  picture.course.change: "{picture_name} in scene {picture_detail}"

  picture.track.clear: Clear
  picture.track.struck: struck out

  picture.more: and {count} more
