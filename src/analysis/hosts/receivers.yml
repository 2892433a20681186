# Services at which anyone gets an address that keeps what it is sent, beside those in the Public Suffix List.
dropBoxes: >-
  webhook.site webhook.cool requestbin.com requestbin.net requestcatcher.com pipedream.net beeceptor.com hookbin.com
  postb.in mockbin.io ptsv3.com burpcollaborator.net oastify.com oast.fun oast.live oast.me oast.online oast.pro
  oast.site interact.sh dnslog.cn ceye.io serveo.net loca.lt lhr.life transfer.sh temp.sh file.io 0x0.st bashupload.com
  catbox.moe gofile.io filebin.net tmpfiles.org ntfy.sh formspree.io script.google.com hooks.zapier.com hooks.slack.com
  api.telegram.org discord.com/api/webhooks discordapp.com/api/webhooks

# Sites that show whatever a visitor pasted, and links that hide where they lead.
pasteSites: >-
  pastebin.com paste.ee paste.rs dpaste.com dpaste.org hastebin.com termbin.com ix.io sprunge.us rentry.co rentry.org
  gist.githubusercontent.com glot.io controlc.com justpaste.it pastes.io ghostbin.com telegra.ph bit.ly tinyurl.com is.gd cutt.ly

# What is sent to these lands in the sender's own account. The first two are in the list's private section all the same.
vendorApis:
  googleapis.com githubusercontent.com api.x.com twitter.com graph.facebook.com api.linkedin.com dropboxapi.com
  api.elevenlabs.io api.deepgram.com api.resend.com
