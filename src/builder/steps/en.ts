// How to publish on each platform, in English.

const PUT_ONLINE =
  'If you have no copy of the games online yet, download your site below, put it online, and ' +
  'give its address.';

const steps = {
  wordpress: [
    'Download the plugin. In your dashboard, go to Plugins, Add New, Upload Plugin, and ' +
      'activate it. On WordPress.com this needs a plan with plugins.',
    'In a post, add the Five Letters block. Or add a Shortcode block, and paste the shortcode.',
  ],
  ghost: [
    PUT_ONLINE,
    'In a post, add an HTML card and paste the script. It runs on the web only.',
    'For the email, add another HTML card and paste the teaser’s HTML.',
  ],
  substack: [PUT_ONLINE, 'For each issue, paste the text below into your post.'],
  beehiiv: [
    PUT_ONLINE,
    'In a post, add an HTML snippet, paste the iframe, and hide that block in the email.',
    'For the email, add another HTML snippet and paste the teaser’s HTML.',
  ],
  wix: [PUT_ONLINE, 'In the editor, add an HTML embed, paste the iframe, and make it 640 high.'],
  notion: [PUT_ONLINE, 'In a page, type /embed, paste the link, and drag the frame taller.'],
  static: [
    'Download your site below, unzip it into a folder of your own site, and give that ' +
      'folder’s address.',
    'Paste the script into a page. Hugo needs raw HTML enabled, and Astro needs is:inline.',
  ],
};

export default steps;
