// Built from frontend/ by `npm run build`. Do not edit.
import{a as o}from"./chunk-EFK7LQ37.js";import"./chunk-PJIU5B7B.js";import"./chunk-QPHDQYQ6.js";import"./chunk-MI7NV4WC.js";import"./chunk-YI27GH3Z.js";export{o as picker};
