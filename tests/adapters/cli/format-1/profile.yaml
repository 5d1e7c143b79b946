zone: "Asia/Tokyo"
course: "4989c8ce30af45f783b0f24837b7e285"
reminder_hour: "07:30:00"
quiet_from: "22:00:00"
quiet_until: "07:30:00"
new_cards_a_day: 20
own_courses:
- id: "4989c8ce30af45f783b0f24837b7e285"
  file: "courses/flags.yaml"
