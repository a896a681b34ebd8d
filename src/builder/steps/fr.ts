// How to publish on each platform, in French.

const PUT_ONLINE =
  'Si vous n’avez pas encore de copie des jeux en ligne, téléchargez votre site ci-dessous, ' +
  'publiez-le, et indiquez son adresse.';

const steps = {
  wordpress: [
    'Téléchargez l’extension. Dans le tableau de bord, allez dans Extensions, Ajouter, ' +
      'Téléverser une extension, puis activez-la. Sur WordPress.com, il faut une offre ' +
      'qui accepte les extensions.',
    'Dans un article, ajoutez le bloc Five Letters. Ou collez le code dans un bloc Code court.',
  ],
  ghost: [
    PUT_ONLINE,
    'Dans un article, ajoutez une carte HTML et collez le script. Il ne tourne que sur le web.',
    'Pour l’e-mail, ajoutez une autre carte HTML et collez le HTML de l’encart.',
  ],
  substack: [PUT_ONLINE, 'À chaque numéro, collez le texte ci-dessous dans votre article.'],
  beehiiv: [
    PUT_ONLINE,
    'Dans un article, ajoutez un bloc HTML, collez l’iframe, et masquez ce bloc dans l’e-mail.',
    'Pour l’e-mail, ajoutez un autre bloc HTML et collez le HTML de l’encart.',
  ],
  wix: [
    PUT_ONLINE,
    'Dans l’éditeur, intégrez du code HTML, collez l’iframe, et réglez sa hauteur à 640.',
  ],
  notion: [PUT_ONLINE, 'Dans une page, tapez /embed, collez le lien, puis agrandissez le cadre.'],
  static: [
    'Téléchargez votre site ci-dessous, décompressez-le dans un dossier de votre propre site, ' +
      'et indiquez l’adresse de ce dossier.',
    'Collez le script dans une page. Hugo doit accepter le HTML brut, et Astro veut ' +
      'l’attribut is:inline.',
  ],
};

export default steps;
